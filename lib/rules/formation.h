/* The shape that a unit stands in. */
#ifndef RULES_FORMATION_H
#define RULES_FORMATION_H

#include "rules/unit.h"

struct shape {
    int front, depth;
    int ahead, flank; /* how many may fire each way */
};

struct shape shape_of(const struct unit *unit);

/* Takes a formation at its usual ranks and width. */
void set_formation(struct unit *unit, enum formation formation);

/* Whether a unit could stand as it is described. */
bool formation_possible(const struct rulebook *book, const struct unit *unit, assegai_error *error);

/* A part of a joined formation is as formed as the whole, however few it has. */
static inline bool too_few(const struct unit *unit)
{
    return is_formed(unit) && has(unit, T_SIZED) && !unit->joined && fit(unit) < LEAST_FORMED;
}

/* A formed unit that has fallen below six goes to open order. */
static inline void thin_out(struct unit *unit)
{
    if (too_few(unit))
        set_formation(unit, OPEN);
}

#endif
