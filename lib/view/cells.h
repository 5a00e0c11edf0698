/* A map laid out in a terminal's cells, each of which is twice as deep as it is wide. */
#ifndef VIEW_CELLS_H
#define VIEW_CELLS_H

#include "view/map.h"

#define MOST_KINDS 48
#define WRECK_SIGN 'X'
#define HORSE_SIGN 'h' /* after a mounted unit's arrow */

enum layer { OF_GROUND, OF_UNIT, OF_LABEL, OF_ARROW };

struct cell {
    char sign; /* 0 for bare ground; a unit's is its side's letter, and an arrow's in sixteenths */
    uint8_t layer;
    uint8_t side;    /* its number, or 0 */
    short unit;      /* its place in the map's list, from 1; or 0 */
    bool lies_under; /* as a hill does, beneath any other terrain */
};

struct cells {
    const json_t *map;
    int step; /* the width of one */
    int columns, rows;
    int canvas;        /* the columns that are shown together, which no label may run out of */
    struct cell *cell; /* by rows, from the south */
    int unlabelled, kinds;
    struct kind {
        const char *name;
        char sign;
    } kind[MOST_KINDS];
};

/* False if there is no memory. Otherwise the caller frees `cell`. */
bool lay_out_cells(struct cells *cells, const json_t *map, int step, int canvas);
/* Writes the marks of the units, objectives and wrecks, and counts those that find no room. */
void label_cells(struct cells *cells);

static inline struct cell *cell_at(const struct cells *cells, int column, int row)
{
    return &cells->cell[row * cells->columns + column];
}

#endif
