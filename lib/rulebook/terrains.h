/* The kinds of ground, and what an inch of each costs. */
#ifndef RULEBOOK_TERRAINS_H
#define RULEBOOK_TERRAINS_H

#include "rulebook/rulebook.h"

#define IMPASSABLE 0

enum mover { FORMED_FOOT, LOOSE_FOOT, FORMED_HORSE, LOOSE_HORSE, GUNS, TRACKS, LEGS, MOVER_COUNT };

/* Where a unit stands, and where a terrain with banks would put it. */
enum ground { LEVEL_GROUND, IN_RIVERBED, IN_RAVINE };

/* What it does to a line of sight: nothing, blocks it in depth, or blocks it at once. */
enum sight { SEEN_OVER, SCREENS, BLOCKS };
ASSERT_FROM_ZERO(SEEN_OVER, SCREENS, BLOCKS);

struct terrain {
    struct entry entry;
    int cost[MOVER_COUNT]; /* of an inch */
    int banks;
    /* On a table: */
    int cover, sight;
    int height;   /* it is a hill, and leaves the going as it is */
    int crossing; /* inches to cross it, if it is a line as a wall is; otherwise 0 */
};

static inline const struct terrain *terrain_at(const struct rulebook *book, int index)
{
    return (const struct terrain *)book->entry[TERRAINS][index];
}

#endif
