/* The server's record of orders, beside the battle file, by which a retry runs once and versions
 * only grow. It is JSON Lines, and each record has the battle's version and its file's size. An
 * order has one before it is run, with the request, and one after, with the answer. */
#ifndef SERVER_LEDGER_H
#define SERVER_LEDGER_H

#include "perform.h"

struct ledger {
    FILE *file; /* or NULL */
    char *path;
    long long version, battle_size;
    json_t *places;     /* for each seat's keys, where the answer's record begins */
    json_t *unfinished; /* the last record, if it is an order with no answer */
    json_t *owed;       /* the answer to an order that was done, if there was no room for it */
};

/* Each complains if it fails. The second reads it too. */
bool ledger_lock(struct ledger *ledger, const char *battle);
bool ledger_open(struct ledger *ledger, const char *battle);
void ledger_close(struct ledger *ledger);

/* Notes the size of the battle file, with a new version if that has changed. */
bool ledger_settle(struct ledger *ledger, long long battle_size);
/* Writes its file again, if that has been deleted. */
void ledger_restore(struct ledger *ledger);
/* The same battle is now in a file of that size. */
void ledger_resize(struct ledger *ledger, long long battle_size);
/* The order must not be run unless this is true. */
bool ledger_begin(struct ledger *ledger, const struct request *request);
void ledger_end(struct ledger *ledger, const struct request *request, const struct outcome *outcome,
                long long battle_size);

/* If the request's key has been answered: the reply, and the version that went with it. */
bool ledger_recall(struct ledger *ledger, const struct request *request, struct reply *reply,
                   long long *version);
/* The order that was cut short, if any. The caller frees its body, and the rest is lent. */
bool ledger_unfinished(const struct ledger *ledger, struct request *request);
/* Whether this release was given that order, and so would write the same bytes for it. */
bool ledger_can_rehearse(const struct ledger *ledger);

#endif
