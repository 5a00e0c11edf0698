/* The fight or test that an order comes to, which is what is rolled and what odds are asked of. */
#ifndef GAME_ACTION_H
#define GAME_ACTION_H

#include "game/game.h"
#include "game/order.h"

/* It supplies what the order leaves to the game: a remembered range, each aspect, and when a
 * defender fires. */
void action_of(const struct game *game, const struct order *order, struct body *body,
               struct action *action);

#endif
