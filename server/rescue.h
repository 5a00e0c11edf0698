/* The file that the battle is kept in, and the one that takes over if that fails. */
#ifndef SERVER_RESCUE_H
#define SERVER_RESCUE_H

#include "ledger.h"
#include <sys/types.h>

struct keeping {
    const char *path; /* the battle file, or the rescue file once that has taken over */
    char *rescue;
    dev_t device; /* of the file as it was opened */
    ino_t inode;
    bool has_failed; /* an order could not be written to it */
    char *trouble;   /* for the umpire, or NULL */
};

/* Before the battle is opened, takes up what an earlier server has left beside it; or complains. */
bool keeping_begin(struct keeping *keeping, const char *battle);
/* Once it has been opened. */
void keeping_note_file(struct keeping *keeping);
void keeping_note_order(struct keeping *keeping, const struct outcome *outcome);
/* Moves the battle to the rescue file if its own is no longer sound. True if there is new trouble.
 */
bool keeping_watch(struct keeping *keeping, assegai_context *context, struct ledger *ledger);
void keeping_end(struct keeping *keeping);

#endif
