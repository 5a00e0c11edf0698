/* The fight or test that an order comes to, which is what is rolled and what odds are asked of. */
#ifndef GAME_ACTION_H
#define GAME_ACTION_H

#include "game/game.h"
#include "game/order.h"

/* It supplies what the order leaves to the game: a remembered range, each aspect, and when a
 * defender fires. */
void action_of(const struct game *game, const struct order *order, struct body *body,
               struct action *action);

/* How far the target of a charge comes to meet it, if the two have declared on each other and the
 * gap is measured; otherwise NO_DISTANCE. They share the gap in proportion to their moves. */
int counter_charge(const struct game *game, const struct order *order, const struct body *body);

/* Adds what a table says of an action. False, with the refusal, if the table does not allow it. */
bool measure_action(const struct game *game, struct play *play, const struct order *order,
                    struct action *action);

#endif
