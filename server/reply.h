/* What a request is answered with. */
#ifndef SERVER_REPLY_H
#define SERVER_REPLY_H

#include "text.h"
#include <assegai/assegai.h>

enum media { JSON_MEDIA, HTML_MEDIA, PLAIN_MEDIA };

struct reply {
    unsigned status; /* of HTTP; 0 until there is a reply */
    enum media media;
    struct text *text; /* NULL if memory ran out */
};

/* It takes the value, which may be NULL. */
struct reply json_reply(json_t *value);
/* The server's own, in the shape of the library's errors. */
struct reply refusal(unsigned status, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* A command that fails has been answered like any other, so its status is 200. */
struct reply error_reply(const assegai_error *error);
/* It takes the result. If that is NULL, or has no such view, the reply is the error. */
struct reply result_reply(assegai_result *result, enum media media, assegai_error *error);

#endif
