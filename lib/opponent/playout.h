/* A battle played on by the computer alone. */
#ifndef OPPONENT_PLAYOUT_H
#define OPPONENT_PLAYOUT_H

#include "opponent/opponent.h"

/* The go has a player for every side. It plays until the battle is over, or all have gone in the
 * turn given. False if it ran out of memory, or came to a stand, which is a fault. */
bool play_on(struct go *go, int last_turn);

/* Makes a game a copy to be played on. Among many units, it is given the locator. */
bool copy_for_playout(struct game *copy, const struct game *game, struct locator *locator);

#endif
