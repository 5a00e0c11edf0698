#include "opponent/atlas.h"
#include <string.h>

#define SMALLEST_CELL (2 * INCH)
#define CLOSED_TOLL 200 /* dear, but not endless, so that a goal on closed ground can be neared */
#define LOOK_AHEAD 8    /* cells */

static const struct point steps[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static int cell_at(const struct atlas *atlas, struct point point)
{
    return clamp(point.y / atlas->cell, 0, atlas->up - 1) * atlas->across +
           clamp(point.x / atlas->cell, 0, atlas->across - 1);
}

static struct point centre_of(const struct atlas *atlas, int cell)
{
    return (struct point){cell % atlas->across * atlas->cell + atlas->cell / 2,
                          cell / atlas->across * atlas->cell + atlas->cell / 2};
}

/* Or -1, off the grid. */
static int neighbour(const struct atlas *atlas, int cell, int way)
{
    const int x = cell % atlas->across + steps[way].x, y = cell / atlas->across + steps[way].y;
    return x < 0 || y < 0 || x >= atlas->across || y >= atlas->up ? -1 : y * atlas->across + x;
}

static bool is_clear_to(const struct table *table, enum mover mover, struct point from,
                        struct point to, int *cost)
{
    const struct ray ray = ray_between(from, to);
    struct route route;
    route_along(table, &ray, mover, &route);
    *cost = route.banks * 4 * INCH;
    for (const struct leg *leg = route.path.leg; leg < route.path.leg + route.path.legs; leg++) {
        const struct terrain *terrain =
            leg->terrain == BARE_GROUND ? NULL : terrain_at(table->book, leg->terrain);
        *cost +=
            terrain ? leg->length * terrain->cost[mover] + terrain->crossing * INCH : leg->length;
    }
    return route.length == ray.length;
}

static void survey(struct atlas *atlas, const struct table *table, enum mover mover)
{
    atlas->cell =
        max_int(SMALLEST_CELL, divide_up(max_int(table->size.x, table->size.y), MOST_CELLS_ACROSS));
    atlas->across = table->size.x / atlas->cell;
    atlas->up = max_int(1, table->size.y / atlas->cell);
    atlas->across = max_int(1, atlas->across);
    atlas->surveyed[mover] = true;
    for (int cell = 0; cell < atlas->across * atlas->up; cell++) {
        const struct point from = centre_of(atlas, cell);
        const bool open = is_open_to(table, spot_at(table, from).going, mover);
        for (int way = 0, cost; way < 4; way++) {
            const int next = neighbour(atlas, cell, way);
            const bool clear =
                next >= 0 && open && is_clear_to(table, mover, from, centre_of(atlas, next), &cost);
            atlas->toll[mover][cell][way] =
                (uint8_t)(clear ? clamp(5 * cost / atlas->cell, 1, CLOSED_TOLL - 1) : CLOSED_TOLL);
        }
    }
}

static int toll_of(const struct atlas *atlas, enum mover mover, int cell, int way, int next)
{
    return way < 4 ? atlas->toll[mover][cell][way] : atlas->toll[mover][next][way - 4];
}

/* Costs spread out from the goal, and a cell is visited again whenever its own falls. */
static void fill_field(struct atlas *atlas, enum mover mover, int goal, uint16_t *cost)
{
    memset(cost, 0xff, (size_t)atlas->across * (size_t)atlas->up * sizeof *cost);
    cost[goal] = 0;
    atlas->queue[0] = (uint16_t)goal;
    for (int head = 0, waiting = 1; waiting; head = (head + 1) % MOST_CELLS, waiting--) {
        const int cell = atlas->queue[head];
        atlas->queued[cell] = false;
        for (int way = 0; way < 8; way++) {
            const int next = neighbour(atlas, cell, way);
            if (next < 0 || cost[cell] + toll_of(atlas, mover, cell, way, next) >= cost[next])
                continue;
            cost[next] = (uint16_t)(cost[cell] + toll_of(atlas, mover, cell, way, next));
            if (!atlas->queued[next])
                atlas->queue[(head + waiting++) % MOST_CELLS] = (uint16_t)next;
            atlas->queued[next] = true;
        }
    }
}

/* Goals within a few cells of one another share a field. */
static const uint16_t *field_for(struct atlas *atlas, enum mover mover, struct point goal)
{
    const int grain = 3 * atlas->cell;
    const int cell = cell_at(atlas, (struct point){goal.x / grain * grain + grain / 2,
                                                   goal.y / grain * grain + grain / 2});
    const int key = 1 + cell * MOVER_COUNT + (int)mover;
    struct costs *field = &atlas->field[(unsigned)key * 2654435761u >> 16 & (FIELDS_KEPT - 1)];
    if (field->key != key)
        fill_field(atlas, mover, cell, field->cost);
    field->key = key;
    return field->cost;
}

struct point way_round(struct atlas *atlas, const struct table *table, enum mover mover,
                       struct point from, struct point goal)
{
    int trail[LOOK_AHEAD + 1], length = 1, cost;
    if (!atlas->surveyed[mover])
        survey(atlas, table, mover);
    const uint16_t *field = field_for(atlas, mover, goal);
    for (trail[0] = cell_at(atlas, from); length <= LOOK_AHEAD && field[trail[length - 1]];
         length++) {
        const int cell = trail[length - 1];
        int least = INT32_MAX;
        for (int way = 0; way < 8; way++) {
            const int next = neighbour(atlas, cell, way);
            if (next >= 0 && field[next] + toll_of(atlas, mover, cell, way, next) < least) {
                least = field[next] + toll_of(atlas, mover, cell, way, next);
                trail[length] = next;
            }
        }
    }
    while (--length)
        if (is_clear_to(table, mover, from, centre_of(atlas, trail[length]), &cost))
            return centre_of(atlas, trail[length]);
    return goal;
}
