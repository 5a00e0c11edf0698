/* After a crash between the battle file's record of an order and the ledger's. */
#ifndef SERVER_RECOVER_H
#define SERVER_RECOVER_H

#include "ledger.h"

/* Finds whether the ledger's unfinished order was done, and if so gives it its answer. The battle
 * must not yet be open. It complains if it fails. */
bool recover(struct ledger *ledger, const char *battle);

#endif
