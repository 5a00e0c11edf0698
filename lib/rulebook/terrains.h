/* The kinds of ground, and what an inch of each costs. */
#ifndef RULEBOOK_TERRAINS_H
#define RULEBOOK_TERRAINS_H

#include "rulebook/rulebook.h"

#define IMPASSABLE 0

enum mover { FORMED_FOOT, LOOSE_FOOT, FORMED_HORSE, LOOSE_HORSE, GUNS, TRACKS, LEGS, MOVER_COUNT };

/* Where a unit stands, and where a terrain with banks would put it. */
enum ground { LEVEL_GROUND, IN_RIVERBED, IN_RAVINE };

struct terrain {
    struct entry entry;
    int cost[MOVER_COUNT]; /* of an inch */
    int banks;
};

static inline const struct terrain *terrain_at(const struct rulebook *book, int index)
{
    return (const struct terrain *)book->entry[TERRAINS][index];
}

#endif
