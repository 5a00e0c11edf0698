/* How far a unit moves, and what the ground costs it. */
#ifndef RULES_TERRAIN_H
#define RULES_TERRAIN_H

#include "rulebook/terrains.h"
#include "rules/unit.h"

#define MAX_LEGS 8

/* The pace that follows those of the formations. */
#define AIRBORNE_PACE FORMATION_COUNT

/* The ground that comes first on a move, in order. Whatever follows it is clear. */
struct path {
    int legs;
    struct leg {
        int terrain;
        int length; /* or NO_DISTANCE for all the way */
        int cost;   /* filled in by path_survey */
    } leg[MAX_LEGS];
};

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

/* A combat move is twice its roll. */
int combat_die(const struct rulebook *book, const struct unit *unit);

static inline int combat_move(int roll)
{
    return 2 * roll * INCH;
}

/* Prices each leg for this unit. False if it cannot pass. */
bool path_survey(struct play *play, const struct unit *unit, struct path *path);

int path_cost(const struct path *path, int distance);
int path_distance(const struct path *path, int allowance);
void say_path(struct play *play, const struct path *path);

#endif
