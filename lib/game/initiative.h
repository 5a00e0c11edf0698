/* Which of two sides has the initiative, under the Soldier's Companion amendments. */
#ifndef GAME_INITIATIVE_H
#define GAME_INITIATIVE_H

#include "game/attempt.h"
#include "game/forces.h"

/* The attempt's turn holds the last turn's initiative, and is given this one's. */
bool roll_initiative(struct attempt *attempt, const struct sides *sides);
/* If this unit's charge could steal the initiative now, gives it to its side. */
bool steal_initiative(struct attempt *attempt, const struct unit *unit);

#endif
