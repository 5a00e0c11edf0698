/* Each question is answered by a forked process, which has a copy of the battle for nothing, runs
 * at a low priority, and can be stopped whatever it is doing. */
#ifndef SERVER_QUESTIONS_H
#define SERVER_QUESTIONS_H

#include "exchange.h"

struct question {
    pid_t process;             /* 0 if the place is free */
    struct exchange *exchange; /* NULL once it has been answered */
    int pipe;                  /* or 0 */
    char *answer;              /* once its head has come */
    size_t received;
    struct answer_head {
        enum media media;
        size_t size;
    } head;
    double began;
    bool is_long;
};

struct questions {
    struct question question[MOST_QUESTIONS];
};

/* False if there is no room. The process must have only one thread. */
bool questions_ask(struct questions *questions, assegai_context *context,
                   struct exchange *exchange);
/* True if there are any, which must then be tended every so often. */
bool questions_watch(const struct questions *questions, fd_set *readable, int *highest);
void questions_tend(struct questions *questions);
void questions_stop(struct questions *questions);

#endif
