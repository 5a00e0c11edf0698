#include "table/edges.h"
#include "table/route.h"

#define PACES 24 /* in which an edge is searched for open ground */

const char *const edge_names[] = {"north", "east", "south", "west", NULL};

int overhang_apart_from(const struct table *table, const struct box *box, unsigned edges)
{
    const struct bounds bounds = bounds_of(box);
    int most = 0;
    for (enum edge edge = 0; edge < EDGES; edge++)
        if (!(edges & BIT(edge)))
            most = max_int(most, beyond_edge(table, &bounds, edge));
    return most;
}

bool has_reached(const struct table *table, struct point point, unsigned edges)
{
    for (enum edge edge = 0; edge < EDGES; edge++)
        if (edges & BIT(edge) && beyond_edge(table, &(struct bounds){point, point}, edge) >= -SLACK)
            return true;
    return false;
}

static struct point put_on_edge(const struct table *table, struct point point, enum edge edge)
{
    if (edge == NORTH_EDGE || edge == SOUTH_EDGE)
        return (struct point){point.x, edge == NORTH_EDGE ? table->size.y : 0};
    return (struct point){edge == EAST_EDGE ? table->size.x : 0, point.y};
}

/* The point straight across from it is tried first, and then points all along the edge. */
bool nearest_way_off(const struct table *table, struct point from, unsigned edges, enum mover mover,
                     struct point *way)
{
    int least = INT32_MAX;
    for (enum edge edge = 0; edge < EDGES; edge++)
        for (int pace = 0; edges & BIT(edge) && pace < PACES; pace++) {
            const struct point along = {table->size.x * pace / PACES, table->size.y * pace / PACES};
            const struct point point = put_on_edge(table, pace ? along : from, edge);
            const int distance = distance_between(from, point);
            if (distance < least && is_open_to(table, going_at(table, point), mover)) {
                least = distance;
                *way = point;
            }
        }
    return least != INT32_MAX;
}
