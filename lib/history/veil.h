/*
 * A battle as one side knows it. While a veil is drawn the battle has a copy of its game without
 * the units that the viewer may not know of, no briefing but his, dice that owe nothing to its own,
 * and no history. Whatever reads it then has nothing to give away.
 */
#ifndef HISTORY_VEIL_H
#define HISTORY_VEIL_H

#include "game/forces.h"
#include "history/battle.h"

/* A viewer is a side, NO_SIDE for the umpire, or this: one who knows only what all sides know. */
#define ONLOOKER (-1)

struct history {
    struct change *change;
    int changes, cursor;
};

/* What has been put out of sight. */
struct veil {
    int viewer;
    struct game game;
    struct generator generator;
    const struct briefing *briefing[MAX_BRIEFINGS];
    void *unit_slot[MAX_UNITS + 1];
    struct history history;
};

/* The real one, whether or not a veil is drawn. */
static inline struct history history_of(const struct battle *battle)
{
    return battle->veil ? battle->veil->history
                        : (struct history){battle->change, battle->changes, battle->cursor};
}

static inline bool is_secret(const struct game *game, const struct unit *unit, int viewer)
{
    return viewer && !is_known_to(whole_of(game, unit), viewer);
}

/* False if there is no memory. Whatever is then done to the game is lost when the veil is lifted,
 * and so is any pointer to one of its units. */
bool draw_veil(struct battle *battle, int viewer, struct veil *veil);
void lift_veil(struct battle *battle);

#endif
