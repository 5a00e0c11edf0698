#include "view/grid.h"
#include "view/chances.h"
#include <math.h>
#include <string.h>

struct grid grid_of(const json_t *sweep)
{
    const json_t *axes = json_object_get(sweep, "axes");
    struct grid grid = {sweep, json_object_get(sweep, "cells"), json_array_get(axes, 0),
                        json_array_get(axes, 1), .chance = true_in(sweep, "chance")};
    size_t i;
    json_t *cell;
    grid.most = grid.chance;
    json_array_foreach (grid.cells, i, cell) {
        grid.most = fmax(grid.most, json_number_value(json_object_get(cell, "value")));
        grid.least = fmin(grid.least, json_number_value(json_object_get(cell, "value")));
    }
    return grid;
}

struct phrase cell_text(const struct grid *grid, const json_t *cell)
{
    const double value = json_number_value(json_object_get(cell, "value"));
    if (json_object_get(cell, "refused"))
        return phrase("refused");
    const long long trials = json_integer_value(json_object_get(cell, "trials"));
    struct phrase text =
        grid->chance ? sampled_percent(value, true_in(cell, "sure"), trials) : decimal(value, 2);
    return true_in(cell, "exact") ? text : phrase("~%s", text.text);
}

double share_of(const struct grid *grid, const json_t *cell)
{
    const double value = json_number_value(json_object_get(cell, "value"));
    return grid->most > grid->least ? (value - grid->least) / (grid->most - grid->least) : 0;
}

int refusals_of(const struct grid *grid, struct phrase sentence[MOST_REFUSALS])
{
    const char *said[MOST_REFUSALS];
    int count = 0;
    size_t i;
    json_t *cell;
    json_array_foreach (grid->cells, i, cell) {
        const char *why = text_of(cell, "refused");
        bool fresh = *why && count < MOST_REFUSALS;
        for (int j = 0; j < count; j++)
            fresh = fresh && strncmp(said[j], why, 24) != 0;
        if (!fresh)
            continue;
        const json_t *at = json_object_get(cell, "at");
        said[count] = why;
        sentence[count++] = phrase("Refused at %s%s%s: %s", text_at(at, 0),
                                   grid->across ? ", " : "", text_at(at, 1), why);
    }
    return count;
}
