/* Which orders, words and dice are a player's own. */
#ifndef COMMAND_PLAY_PERMITS_H
#define COMMAND_PLAY_PERMITS_H

#include "command/seat.h"

/* False, with the refusal, unless the order is that side's to give. The umpire may give any. */
bool may_give(const struct game *game, int seat, const struct order *order, assegai_error *error);

/* The same for the order in the request, and for each word that came with it. */
bool may_give_request(struct call *call);

/* The side that is to go or to choose; NO_SIDE if any may. */
int side_awaited(const struct game *game);

/* False, with the refusal, while the battle waits for another side than the seat's. */
bool has_the_go(struct call *call);

/* Whether such an order may come at any time, as while the enemy has yet to choose who starts. */
bool takes_no_go(enum order_kind kind);

#endif
