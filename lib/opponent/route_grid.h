/* Ways round ground that cannot be crossed, found on a coarse grid and kept for the next time. */
#ifndef OPPONENT_ROUTE_GRID_H
#define OPPONENT_ROUTE_GRID_H

#include "table/route.h"

#define MOST_CELLS_ACROSS 64
#define MOST_CELLS (MOST_CELLS_ACROSS * MOST_CELLS_ACROSS)
#define FIELDS_KEPT 64

/* Starts zeroed, and serves one table. */
struct route_grid {
    int cell, across, up; /* the side of a cell, and how many there are each way */
    bool surveyed[MOVER_COUNT];
    uint8_t toll[MOVER_COUNT][MOST_CELLS]
                [4]; /* to the next cell east, north-east, north, north-west */
    struct costs {
        int key;                   /* or 0 */
        uint16_t cost[MOST_CELLS]; /* from each cell to one goal */
    } field[FIELDS_KEPT];
    uint16_t queue[MOST_CELLS];
    bool queued[MOST_CELLS];
};

/* The furthest point on the best way to a goal that can be reached in a straight line. It is the
 * goal itself if there is no better way than straight at it. */
struct point way_round(struct route_grid *grid, const struct table *table, enum mover mover,
                       struct point from, struct point goal);

#endif
