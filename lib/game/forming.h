/* Room for an order that changes a footprint: to wheel, form, join, mount or land. */
#ifndef GAME_FORMING_H
#define GAME_FORMING_H

#include "game/attempt.h"

/* False, with the refusal, if the attempt's first unit has no room as it now is, though it may
 * shift a little to wheel or form. If only a hidden enemy is in the way, the attempt is thwarted:
 * the unit is as it was before, less what it spent.
 */
bool keeps_room(struct attempt *attempt, struct unit before, const char *to);

/* Gives a formation its place among the parts that are to join; or refuses, or is thwarted. */
bool place_formation(struct attempt *attempt, struct unit *whole);

/* False, with the refusal, if a unit is further than so much from a place. */
bool is_beside(struct attempt *attempt, const struct unit *unit, const struct box *place, int most,
               const char *what);

#endif
