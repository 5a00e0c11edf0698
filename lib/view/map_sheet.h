/* A map as a picture, in the manner of a campaign map. */
#ifndef VIEW_MAP_SHEET_H
#define VIEW_MAP_SHEET_H

#include "base/record.h"

/* The maps on one page, which starts zeroed. One that has no "terrain" shares the ground that was
 * drawn last. */
struct route_grid {
    const json_t *last;
    int grounds;
};

void draw_map(struct route_grid *grid, const json_t *map, struct buffer *out);

#endif
