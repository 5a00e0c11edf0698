/* The ground that a unit covers, and its front, flanks and rear. */
#ifndef TABLE_FOOTPRINT_H
#define TABLE_FOOTPRINT_H

#include "rules/unit.h"
#include "table/geometry.h"

/* Its place, at the size that its figures and formation now give it. */
struct box full_footprint(const struct unit *unit);
/* The same, except that a unit that is cramped does not grow. */
struct box footprint_of(const struct unit *unit);

static inline bool fits_within(const struct box *box, const struct box *other)
{
    return box->half_width <= other->half_width && box->half_depth <= other->half_depth;
}

/* Where a point lies for a box, between lines drawn outward from its corners. */
enum struck quarter_of(const struct box *box, struct point point);

/* A machine keeps its shape and takes up its ground, as formed troops do. */
static inline bool is_solid(const struct unit *unit)
{
    return is_formed(unit) || is_machine(unit);
}

/* The same for a unit. Squares and open order have only a front. */
static inline enum struck arc_of(const struct unit *unit, struct point point)
{
    const bool all_round =
        unit->formation == SQUARE || (unit->formation == OPEN && !is_machine(unit));
    return all_round ? IN_FRONT : quarter_of(&unit->place, point);
}

/* The face of a square that bears on a point: from 1, clockwise from the front. */
int face_bearing(const struct box *box, struct point point);

#endif
