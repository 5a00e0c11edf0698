/* Which of two sides has the initiative, under the Soldier's Companion amendments. */
#ifndef GAME_INITIATIVE_H
#define GAME_INITIATIVE_H

#include "game/forces.h"

#define LONGEST_STREAK 3

/* `turn` holds the last turn's initiative, and is given this one's. */
bool roll_initiative(struct battle *battle, struct play *play, const struct sides *sides,
                     struct turn *turn);

bool has_initiative(const struct battle *battle, const struct unit *unit);

/* Whether this unit's charge could steal the initiative now. */
bool may_steal(const struct battle *battle, struct play *play, const struct unit *unit);
void steal_initiative(struct battle *battle, const struct unit *unit);

#endif
