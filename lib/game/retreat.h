/* Where a unit that gives way ends up. */
#ifndef GAME_RETREAT_H
#define GAME_RETREAT_H

#include "game/room.h"

#define LEAST_RETREAT (1 * INCH) /* one who cannot get so far is trapped */

struct retreat {
    struct box end;
    int distance;              /* that it really goes */
    const struct unit *hidden; /* an enemy who stopped it, and is found; or NULL */
};

/* For a unit that is placed, and is to fall back so far from `enemy`, or from the nearest if that
 * is NULL. */
struct retreat plan_retreat(const struct game *game, const struct unit *unit,
                            const struct unit *enemy, int distance);

/* Whether it would be trapped, if that enemy were to drive it back. */
bool is_trapped(const struct game *game, const struct unit *unit, const struct unit *enemy);

/* Whether closed ground or a known enemy bars the way straight back from the nearest one. */
bool is_cut_off(const struct game *game, const struct unit *unit);

#endif
