/* Units that the enemy cannot see. */
#ifndef GAME_HIDING_H
#define GAME_HIDING_H

#include "game/forces.h"

#define GROUND_FOR_ONE (8 * INCH)

/* `unit` is a working copy. `area` may be empty; with NO_DISTANCE, its size is the one that was
 * given for another unit that hides there. */
bool hide_unit(const struct battle *battle, struct play *play, struct unit *unit, const char *area,
               int size);

#endif
