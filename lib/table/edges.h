/* The four edges of a table. A set of them has a bit for each. */
#ifndef TABLE_EDGES_H
#define TABLE_EDGES_H

#include "base/asserts.h"
#include "table/table.h"

enum edge { NORTH_EDGE, EAST_EDGE, SOUTH_EDGE, WEST_EDGE, EDGES };
/* An edge lies at 90 degrees times its number, and battle files keep a set as its bits. */
ASSERT_FROM_ZERO(NORTH_EDGE, EAST_EDGE, SOUTH_EDGE, WEST_EDGE, EDGES);

extern const char *const edge_names[];

/* How far some bounds reach beyond an edge. It is below 0 if they are short of it. */
static inline int beyond_edge(const struct table *table, const struct bounds *bounds,
                              enum edge edge)
{
    if (edge == NORTH_EDGE || edge == EAST_EDGE)
        return edge == NORTH_EDGE ? bounds->high.y - table->size.y : bounds->high.x - table->size.x;
    return edge == SOUTH_EDGE ? -bounds->low.y : -bounds->low.x;
}

/* As overhang_of, but some edges do not count. */
int overhang_apart_from(const struct table *table, const struct box *box, unsigned edges);

/* Whether a point is on or beyond any of these edges. */
bool has_reached(const struct table *table, struct point point, unsigned edges);

/* The nearest point on any of these edges whose ground is open to a mover. False if none is. */
bool nearest_way_off(const struct table *table, struct point from, unsigned edges, enum mover mover,
                     struct point *way);

#endif
