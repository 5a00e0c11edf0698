/* An ordered move across a table: which way, how the unit turns, and what stops it. */
#ifndef GAME_MARCH_H
#define GAME_MARCH_H

#include "game/attempt.h"

#define LINE_OBLIQUE 45
#define MASS_OBLIQUE 15

/* How many degrees off its facing it may go without turning. */
static inline int oblique_of(const struct unit *unit)
{
    if (unit->formation == LINE || unit->formation == MASS)
        return unit->formation == LINE ? LINE_OBLIQUE : MASS_OBLIQUE;
    return unit->formation == SQUARE ? 180 : 0;
}

struct march {
    struct seeker seeker; /* facing as it will */
    struct ray ray;       /* as long as the way is open */
    int wheel;            /* degrees that a line must turn first, clockwise */
    bool at_nearest;      /* it makes straight for the nearest enemy */
    bool climbs_wall;     /* its way lies over one */
    struct hindrance stop;
    struct move_order how; /* for the rules, with the going as measured */
};

/* For the attempt's first unit, which is placed. It rolls nothing, and hidden enemies do not count.
 */
bool plan_march(struct attempt *attempt, struct march *march);

/* Moves it as far as the rules have allowed, or until it meets a hidden enemy, and corrects their
 * distance. */
void end_march(struct attempt *attempt, const struct march *march, struct move_outcome *moved);

/* Turns it on its centre, as the order's goal says; or refuses. */
bool wheel_unit(struct attempt *attempt);

/* Whether ground that it cannot enter lies on the straight way to an enemy. */
bool is_way_closed(const struct game *game, const struct unit *unit, const struct unit *enemy);

#endif
