/* Putting a request to the library, in its sender's seat and with his dice. */
#ifndef SERVER_PERFORM_H
#define SERVER_PERFORM_H

#include "reply.h"
#include "request.h"

struct outcome {
    struct reply reply;
    bool wants_die;    /* the reply asks for one, and nothing was done */
    bool changed;      /* the battle file has grown */
    bool is_unwritten; /* the order failed because that file would not take it */
};

bool sit_for(assegai_context *context, const struct request *request, assegai_error *error);

/* `path` is the file in which the context keeps its battle. */
struct outcome perform_order(assegai_context *context, const struct request *request,
                             const char *path);
struct reply perform_question(assegai_context *context, const struct request *request);

#endif
