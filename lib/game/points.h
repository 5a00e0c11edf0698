/* The points that a side has: for objectives, for escapes, and for enemies who are lost. */
#ifndef GAME_POINTS_H
#define GAME_POINTS_H

#include "game/forces.h"
#include "game/terms.h"

#define HELD_WITHIN (6 * INCH)

/* It is broken, routed, or has been driven off the table. */
bool is_out_of_it(const struct game *game, const struct unit *unit);

/* Its fit figures, if it has escaped. */
int figures_escaped(const struct game *game, const struct unit *unit);

/* The one side that has a unit in good heart near it, as far as the viewer knows, or that the
 * players have named; or NO_SIDE. */
int holder_of(const struct game *game, const struct objective *objective, int viewer,
              bool *contested);
int objective_worth(const struct victory *victory, const struct objective *objective, int side);

/* The unit that a stake names, or NULL. */
const struct unit *unit_at_stake(const struct game *game, const struct stake *stake);
/* What a stake in escapes or losses has brought its side so far. */
int points_from(const struct game *game, const struct stake *stake);
/* All that a side has, as far as the viewer knows. */
int points_of(const struct game *game, int side, int viewer);

/* Whether a side has points to gain by this unit's escape. */
bool gains_by_escape(const struct game *game, const struct unit *unit);

#endif
