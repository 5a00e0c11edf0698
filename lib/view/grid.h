/* The cells of a sweep, for text and pages alike. */
#ifndef VIEW_GRID_H
#define VIEW_GRID_H

#include "base/record.h"

#define MOST_REFUSALS 3

struct grid {
    const json_t *sweep, *cells;
    const json_t *down, *across; /* the axes; a sweep by one thing has no `across` */
    bool chance;
    double least, most;
};

struct grid grid_of(const json_t *sweep);

struct phrase cell_text(const struct grid *grid, const json_t *cell);

/* Where a cell's value lies between the least and the most, from 0 to 1. */
double share_of(const struct grid *grid, const json_t *cell);

/* A sentence for each of the first few kinds of refusal. Returns how many. */
int refusals_of(const struct grid *grid, struct phrase sentence[MOST_REFUSALS]);

#endif
