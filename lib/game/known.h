/* A game as one viewer knows it. A viewer is a side, NO_SIDE for the umpire, or ONLOOKER. */
#ifndef GAME_KNOWN_H
#define GAME_KNOWN_H

#include "game/forces.h"
#include "rules/fields.h"

#define ONLOOKER (-1) /* who knows only what all sides know */

static inline bool is_secret(const struct game *game, const struct unit *unit, int viewer)
{
    return viewer && !is_known_to(whole_of(game, unit), viewer);
}

/* What a unit means to do is its own side's affair, even when it is in plain sight. */
static inline void hide_intentions(struct unit *unit, int viewer)
{
    if (viewer && unit->side != viewer)
        forget_private_fields(unit);
}

/* It is the same for the whole game and for any copy of it. */
struct overview overview_of(const struct game *game);

/* As game_copy, less the units and intentions that the viewer may not know of. */
bool game_known_to(struct game *copy, const struct game *game, int viewer);

/* Lets such a copy be played out, as if the units that it lacks did not exist. */
static inline void take_for_whole(struct game *copy)
{
    copy->viewer = NO_SIDE;
}

#endif
