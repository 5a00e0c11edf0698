/* How far a unit moves, and what the ground costs it. */
#ifndef RULES_TERRAIN_H
#define RULES_TERRAIN_H

#include "rulebook/terrains.h"
#include "rules/unit.h"

#define MAX_LEGS 8       /* that a player may type */
#define PATH_ROOM 12     /* and that a table lists; it sums up any more */
#define BARE_GROUND (-1) /* in place of a terrain, where a table has none */

/* The pace that follows those of the formations. */
#define AIRBORNE_PACE FORMATION_COUNT

/* The ground that comes first on a move, in order. Whatever follows it is clear. */
struct path {
    int legs;
    int toll;      /* spent before it sets off, on a wheel */
    bool may_open; /* formed troops take open order at ground that is closed to them */
    int opens;     /* how far they have gone when they are in it, or 0; from path_survey */
    struct leg {
        int terrain;
        int length;         /* or NO_DISTANCE for all the way; for a wall, the way to it */
        int16_t cost, toll; /* of an inch, and to go on from its end; from path_survey */
    } leg[PATH_ROOM];
    /* What a table measured beyond those, priced for the mover. It counts only if they are full. */
    struct rest {
        int length, cost, opens;
    } rest;
};

static inline bool has_rest(const struct path *path)
{
    return path->legs == PATH_ROOM && path->rest.length;
}

static inline bool is_encumbered(const struct unit *unit)
{
    return (has(unit, T_ENCUMBERED) || wounded(unit)) && !is_machine(unit);
}

/* The pace of a machine or of a mount is not that of those who have left it. */
static inline bool has_own_pace(const struct unit *unit)
{
    const bool afoot = unit->size ? !is_machine(unit) : has(unit, T_CAVALRY) > has(unit, T_MOUNTED);
    return unit->pace && !afoot;
}

/* Of those who have no pace of their own, and no load. */
int usual_pace(const struct rulebook *book, enum formation formation, bool mounted);

/* Inches in one action. */
int move_of(const struct rulebook *book, const struct unit *unit);

/* The same, but a machine that cannot move has its pace, for when the umpire moves it. */
static inline int pace_of(const struct rulebook *book, const struct unit *unit)
{
    return is_machine(unit) ? unit->pace : move_of(book, unit);
}

/* A combat move is twice its roll. */
int combat_die(const struct rulebook *book, const struct unit *unit);

static inline int combat_move(int roll)
{
    return 2 * roll * INCH;
}

enum mover mover_of(const struct rulebook *book, const struct unit *unit);

/* The same troops in open order. */
static inline enum mover loosened(enum mover mover)
{
    if (mover == FORMED_FOOT)
        return LOOSE_FOOT;
    return mover == FORMED_HORSE ? LOOSE_HORSE : mover;
}

/* "formed troops" */
extern const char *const mover_names[];

/* Prices each leg for this unit. False if it cannot pass. */
bool path_survey(struct play *play, const struct unit *unit, struct path *path);

int path_cost(const struct path *path, int distance);
int path_distance(const struct path *path, int allowance);
void say_path(struct play *play, const struct path *path);

#endif
