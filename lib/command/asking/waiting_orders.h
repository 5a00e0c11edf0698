/* Leaving an order to wait, and who may know of it. */
#ifndef COMMAND_ASKING_WAITING_ORDERS_H
#define COMMAND_ASKING_WAITING_ORDERS_H

#include "command/asking/asks.h"

/* The call's order has stopped at a question. Drops what it did since the mark, and keeps it in
 * that place, with its answers so far. */
bool leave_waiting(struct call *call, struct draft_mark mark, int place, const struct giver *giver);

/* An order among one side's units is its secret if any of them is. One that reaches an enemy has
 * been given away. */
bool knows_of_waiting(const struct game *game, const struct waiting *waiting, int viewer);

/* "Ann", or else "British". */
struct phrase name_of_asked(const struct game *game, const struct question *question);
/* Whether the call's seat may answer. */
bool is_to_answer(const struct call *call, const struct question *question);

#endif
