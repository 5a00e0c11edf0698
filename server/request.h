/* Reading what a phone sends. It touches nothing but its arguments, and is fuzzed. */
#ifndef SERVER_REQUEST_H
#define SERVER_REQUEST_H

#include "bounds.h"
#include <assegai/assegai.h>
#include <stdbool.h>

#define TOKEN_LENGTH 32
#define LONGEST_HOST 255
#define UNHEARD (-1)

enum task { RUN_LINE, LOAD_ROSTER, COMPLETE_LINE, EXPORT_BATTLE };

/* All that decides a reply, besides the battle. Its strings are lent. */
struct request {
    enum task task;
    enum assegai_role role;
    const char *side; /* or NULL */
    const char *key;  /* or NULL */
    const char *dice; /* the answers so far, for next_die; NULL if the engine rolls */
    char player[LONGEST_PLAYER + 1];
    long long heard;
    bool wants_html;
    char *body; /* with a NUL after it */
    size_t size;
};

/* Any may be NULL. */
struct headers {
    const char *key, *heard, *player, *dice, *accept;
};

/* Each returns NULL, or a sentence that says what is wrong. */
const char *read_headers(const struct headers *headers, struct request *request);
/* Makes the body one line, with no ending. */
const char *read_line(struct request *request);

/* Takes an answer from the front of a request's dice; -1 when there are no more. */
int next_die(const char **dice);
/* Whether all that remains of them is `auto`, which has the engine roll the rest. */
bool leaves_the_rest(const char *dice);

/* Digits alone. */
bool read_count(const char *digits, long long most, long long *count);
/* The TOKEN_LENGTH bytes that an Authorization header offers, or NULL. */
const char *read_token(const char *authorization);
/* A Host header's name or address, in lower case, without its port or brackets. */
bool read_host(const char *header, char name[LONGEST_HOST + 1]);
bool is_same_origin(const char *origin, const char *host);

const char *role_name(enum assegai_role role);
/* The name may be NULL. */
bool read_role(const char *name, enum assegai_role *role);

#endif
