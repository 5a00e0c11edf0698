#include "opponent/route_grid.h"
#include <string.h>

#define SMALLEST_CELL (2 * INCH)
#define CLOSED_TOLL 200 /* dear, but not endless, so that a goal on closed ground can be neared */
#define LOOK_AHEAD 8    /* cells */

static const struct point steps[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static int cell_at(const struct route_grid *grid, struct point point)
{
    return clamp(point.y / grid->cell, 0, grid->up - 1) * grid->across +
           clamp(point.x / grid->cell, 0, grid->across - 1);
}

static struct point centre_of(const struct route_grid *grid, int cell)
{
    return (struct point){cell % grid->across * grid->cell + grid->cell / 2,
                          cell / grid->across * grid->cell + grid->cell / 2};
}

/* Or -1, off the grid. */
static int neighbour(const struct route_grid *grid, int cell, int way)
{
    const int x = cell % grid->across + steps[way].x, y = cell / grid->across + steps[way].y;
    return x < 0 || y < 0 || x >= grid->across || y >= grid->up ? -1 : y * grid->across + x;
}

static bool is_clear_to(const struct table *table, enum mover mover, struct point from,
                        struct point to, int *cost)
{
    const struct ray ray = ray_between(from, to);
    struct route route;
    route_along(table, &ray, mover, &route);
    *cost = route.cost + route.banks * 4 * INCH;
    return route.length == ray.length;
}

static void survey(struct route_grid *grid, const struct table *table, enum mover mover)
{
    grid->cell =
        max_int(SMALLEST_CELL, divide_up(max_int(table->size.x, table->size.y), MOST_CELLS_ACROSS));
    grid->across = table->size.x / grid->cell;
    grid->up = max_int(1, table->size.y / grid->cell);
    grid->across = max_int(1, grid->across);
    grid->surveyed[mover] = true;
    for (int cell = 0; cell < grid->across * grid->up; cell++) {
        const struct point from = centre_of(grid, cell);
        const bool open = is_open_to(table, spot_at(table, from).going, mover);
        for (int way = 0, cost; way < 4; way++) {
            const int next = neighbour(grid, cell, way);
            const bool clear =
                next >= 0 && open && is_clear_to(table, mover, from, centre_of(grid, next), &cost);
            grid->toll[mover][cell][way] =
                (uint8_t)(clear ? clamp(5 * cost / grid->cell, 1, CLOSED_TOLL - 1) : CLOSED_TOLL);
        }
    }
}

static int toll_of(const struct route_grid *grid, enum mover mover, int cell, int way, int next)
{
    return way < 4 ? grid->toll[mover][cell][way] : grid->toll[mover][next][way - 4];
}

/* Costs spread out from the goal, and a cell is visited again whenever its own falls. */
static void fill_field(struct route_grid *grid, enum mover mover, int goal, uint16_t *cost)
{
    memset(cost, 0xff, (size_t)grid->across * (size_t)grid->up * sizeof *cost);
    cost[goal] = 0;
    grid->queue[0] = (uint16_t)goal;
    for (int head = 0, waiting = 1; waiting; head = (head + 1) % MOST_CELLS, waiting--) {
        const int cell = grid->queue[head];
        grid->queued[cell] = false;
        for (int way = 0; way < 8; way++) {
            const int next = neighbour(grid, cell, way);
            if (next < 0 || cost[cell] + toll_of(grid, mover, cell, way, next) >= cost[next])
                continue;
            cost[next] = (uint16_t)(cost[cell] + toll_of(grid, mover, cell, way, next));
            if (!grid->queued[next])
                grid->queue[(head + waiting++) % MOST_CELLS] = (uint16_t)next;
            grid->queued[next] = true;
        }
    }
}

/* Goals within a few cells of one another share a field, unless closed ground parts them. */
static int cell_for_goal(const struct route_grid *grid, const struct table *table, enum mover mover,
                         struct point goal)
{
    const int grain = 3 * grid->cell, own = cell_at(grid, goal);
    const int shared = cell_at(grid, (struct point){goal.x / grain * grain + grain / 2,
                                                    goal.y / grain * grain + grain / 2});
    int cost;
    for (int way = -2; way < 8; way++) {
        const int cell = way == -2 ? shared : way == -1 ? own : neighbour(grid, own, way);
        if (cell >= 0 && is_clear_to(table, mover, goal, centre_of(grid, cell), &cost) &&
            is_open_to(table, going_at(table, centre_of(grid, cell)), mover))
            return cell;
    }
    return own;
}

static const uint16_t *field_for(struct route_grid *grid, enum mover mover, int cell)
{
    const int key = 1 + cell * MOVER_COUNT + (int)mover;
    struct costs *field = &grid->field[(unsigned)key * 2654435761u >> 16 & (FIELDS_KEPT - 1)];
    if (field->key != key)
        fill_field(grid, mover, cell, field->cost);
    field->key = key;
    return field->cost;
}

struct point way_round(struct route_grid *grid, const struct table *table, enum mover mover,
                       struct point from, struct point goal)
{
    int trail[LOOK_AHEAD + 1], length = 1, cost;
    if (!grid->surveyed[mover])
        survey(grid, table, mover);
    const uint16_t *field = field_for(grid, mover, cell_for_goal(grid, table, mover, goal));
    for (trail[0] = cell_at(grid, from); length <= LOOK_AHEAD && field[trail[length - 1]];
         length++) {
        const int cell = trail[length - 1];
        int least = INT32_MAX;
        for (int way = 0; way < 8; way++) {
            const int next = neighbour(grid, cell, way);
            if (next >= 0 && field[next] + toll_of(grid, mover, cell, way, next) < least) {
                least = field[next] + toll_of(grid, mover, cell, way, next);
                trail[length] = next;
            }
        }
    }
    while (--length)
        if (is_clear_to(table, mover, from, centre_of(grid, trail[length]), &cost))
            return centre_of(grid, trail[length]);
    return goal;
}
