/* What a table says of a fight: its range, cover and arcs, and whether it can be had at all. */
#ifndef GAME_BEARINGS_H
#define GAME_BEARINGS_H

#include "game/lane.h"

#define IN_CONTACT (INCH / 2) /* across a gap no wider */

/* Fills in what the order left to be measured, for those of its units that are placed, and says so
 * in the steps. False, with the refusal, if the table does not allow it. */
bool take_bearings(const struct game *game, struct play *play, const struct order *order,
                   struct action *action);

#endif
