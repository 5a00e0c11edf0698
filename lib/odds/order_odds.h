/* The odds of orders that take only a few dice, found by trying the order on every fall of them. */
#ifndef ODDS_ORDER_ODDS_H
#define ODDS_ORDER_ODDS_H

#include "game/forces.h"
#include "game/order.h"
#include "odds/odds.h"

/* `body` has the order's units, mustered. `odds` starts zeroed, and the caller frees it. */
bool odds_of_order(const struct game *game, struct play *play, const struct order *order,
                   struct body *body, struct work *work, struct odds *odds);
/* Each side's chance of the next turn's initiative, or else of choosing who starts it. */
bool odds_of_turn(const struct game *game, struct play *play, const struct sides *sides,
                  double chance[MAX_SIDES]);

/* The same for any order that the game has listed, between its units as they stand. */
bool odds_of_listed(const struct game *game, const struct order *order, struct work *work,
                    struct odds *odds, assegai_error *error);

#endif
