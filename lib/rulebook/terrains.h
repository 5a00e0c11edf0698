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

/* How a kind of terrain is drawn. */
enum terrain_look {
    LOOK_BARE,
    LOOK_ROAD,
    LOOK_SCRUB,
    LOOK_SLOPE,
    LOOK_STEEP,
    LOOK_FIELD,
    LOOK_ROUGH,
    LOOK_FORD,
    LOOK_WOODS,
    LOOK_SWAMP,
    LOOK_BOULDERS,
    LOOK_WATER,
    LOOK_RIVERBED,
    LOOK_RAVINE,
    LOOK_BUILDING,
    LOOK_BUSH,
    LOOK_HILL,
    LOOK_WALL,
    LOOK_HEDGE,
    LOOK_BARRED, /* impassable, for no reason that its traits give */
    LOOK_OTHER,
    LOOK_COUNT
};
ASSERT_IN_ORDER(LOOK_HILL, LOOK_WALL, LOOK_HEDGE, LOOK_BARRED, LOOK_OTHER, LOOK_COUNT);
static_assert(LOOK_COUNT == 21, "look_choices and the signs in cells.c follow this order");

/* "own", and then the name of each look, which is that of the built-in terrain that has it. */
extern const char *const look_choices[];

struct terrain {
    struct entry entry;
    int cost[MOVER_COUNT]; /* of an inch */
    int banks;
    /* On a table: */
    int cover, sight;
    int see_through; /* inches of it that do not screen; or 0, for the usual */
    int height;      /* it is a hill, and leaves the going as it is */
    int crossing;    /* inches to cross it, if it is a line as a wall is; otherwise 0 */
    int look;        /* a place in look_choices */
};

#define USUAL_SEE_THROUGH 3
#define MOST_SEE_THROUGH 24

/* How many inches of a terrain that screens can be seen through. */
static inline int see_through_of(const struct terrain *terrain)
{
    return terrain->see_through ? terrain->see_through : USUAL_SEE_THROUGH;
}

static inline const struct terrain *terrain_at(const struct rulebook *book, int index)
{
    return (const struct terrain *)book->entry[TERRAINS][index];
}

#endif
