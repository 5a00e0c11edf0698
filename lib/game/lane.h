/* What lies between a charger and its target: the ground, other units, and a screen. */
#ifndef GAME_LANE_H
#define GAME_LANE_H

#include "game/order.h"
#include "game/room.h"

/* A charger as it will face. Its ray runs to where it touches the target, which may be behind it.
 */
struct ray line_of_charge(const struct unit *target, struct seeker *charger);

/* Whether it is one of an order's chargers, or their target. */
bool takes_part(const struct order *order, const struct unit *unit);

/* Friends in open order, as gun crews are, make way for a charge. */
static inline bool stands_aside(const struct unit *unit, const struct unit *charger)
{
    return unit->formation == OPEN && !is_machine(unit) && unit->id != charger->id &&
           same_side(unit, charger);
}

/* False, with the refusal, if anything bars the charge. The path is filled in unless it was typed.
 */
bool find_path(const struct game *game, struct play *play, const struct order *order,
               const struct unit *unit, const struct unit *target, struct path *path);

/* False, with the refusal, if closed ground lies between a unit and one whom it touches. */
bool may_come_to_grips(const struct game *game, struct play *play, const struct unit *unit,
                       const struct unit *target);

/* The friend in open order who hides a charger from an enemy, and is furthest ahead; or NULL. */
const struct unit *screen_of(const struct game *game, const struct unit *charger,
                             const struct unit *enemy);

/* The gap at which a charger comes up to its screen, from so wide a one; or 0 if it has none. */
int screened_gap(const struct game *game, const struct unit *charger, const struct unit *target,
                 int gap);

#endif
