#include "table/table.h"

#define WALL_SHELTERS (2 * INCH)

void lay_piece(struct table *table, int place, const struct piece *piece)
{
    const struct bounds nowhere = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (; table->pieces <= place; table->pieces++)
        table->bounds[table->pieces] = nowhere;
    table->piece[place] = piece;
    const bool is_ground = piece && piece->outline != LABEL;
    table->bounds[place] = is_ground ? piece_bounds(piece) : nowhere;
    locator_remove(&table->locator, place);
    if (is_ground)
        locator_add(&table->locator, place, table->bounds[place]);
    while (table->pieces && !table->piece[table->pieces - 1])
        table->pieces--;
}

int overhang_of(const struct table *table, const struct box *box)
{
    const struct bounds bounds = bounds_of(box);
    return max_int(max_int(0, -min_int(bounds.low.x, bounds.low.y)),
                   max_int(bounds.high.x - table->size.x, bounds.high.y - table->size.y));
}

/* One that is larger than the table has its centre put in the middle. */
static int pulled_within(int centre, int half, int size)
{
    return 2 * half > size ? size / 2 : clamp(centre, half, size - half);
}

struct box pulled_onto(const struct table *table, struct box box)
{
    const struct point corner = bounds_of(&box).high;
    box.centre =
        (struct point){pulled_within(box.centre.x, corner.x - box.centre.x, table->size.x),
                       pulled_within(box.centre.y, corner.y - box.centre.y, table->size.y)};
    return box;
}

static inline bool holds(const struct table *table, int place, struct point point)
{
    return bounds_meet(&table->bounds[place], &(struct bounds){point, point}) &&
           !terrain_of(table, place)->crossing && hold_of(table->piece[place], point);
}

static const struct terrain *better(const struct terrain *shelter, const struct terrain *other)
{
    return other->cover > cover_in(shelter) ? other : shelter;
}

int going_at(const struct table *table, struct point point)
{
    struct locator_search search = {&table->locator, {point, point}};
    int going = BARE_GROUND;
    for (int i; (i = next_piece(table, &search)) != NO_MORE;)
        if (!terrain_of(table, i)->height && holds(table, i, point))
            going = table->piece[i]->terrain;
    return going;
}

struct spot spot_at(const struct table *table, struct point point)
{
    struct spot spot = {BARE_GROUND, NULL, false};
    struct locator_search search = {&table->locator, {point, point}};
    for (int i; (i = next_piece(table, &search)) != NO_MORE;) {
        if (!holds(table, i, point))
            continue;
        const struct terrain *terrain = terrain_of(table, i);
        spot.high |= terrain->height;
        spot.going = terrain->height ? spot.going : table->piece[i]->terrain;
        spot.shelter = better(spot.shelter, terrain);
    }
    return spot;
}

static bool runs_near(const struct piece *piece, const struct box *box)
{
    if (piece->outline == CIRCLE)
        return distance_to_box(*piece->point, box) <= piece->radius + WALL_SHELTERS &&
               distance_between(*piece->point, box->centre) + reach_of(box) + WALL_SHELTERS >=
                   piece->radius;
    struct box about = *box;
    about.half_width += WALL_SHELTERS + SLACK;
    about.half_depth += WALL_SHELTERS + SLACK;
    for (int i = piece->outline == OPEN_LINE; i < piece->points; i++) {
        const struct ray side =
            ray_between(piece->point[(i ? i : piece->points) - 1], piece->point[i]);
        if (ray_meets(&side, &about))
            return true;
    }
    return false;
}

const struct terrain *wall_beside(const struct table *table, const struct box *box)
{
    struct locator_search search = {
        &table->locator, bounds_between(box->centre, box->centre, reach_of(box) + WALL_SHELTERS)};
    const struct terrain *wall = NULL;
    for (int i; (i = next_piece(table, &search)) != NO_MORE;)
        if (terrain_of(table, i)->crossing && runs_near(table->piece[i], box))
            wall = better(wall, terrain_of(table, i));
    return wall;
}

const struct terrain *wall_breached(const struct table *table, const struct box *before,
                                    const struct box *box)
{
    struct locator_search search = {&table->locator, bounds_of(box)};
    for (int i; (i = next_piece(table, &search)) != NO_MORE;)
        if (terrain_of(table, i)->crossing && pushes_through(table->piece[i], before, box))
            return terrain_of(table, i);
    return NULL;
}

/* The stretches of a line that lie in screening ground. Kinds that are equally dense add up, and
 * no two of their stretches meet. */
struct screen {
    int count;
    struct stretch {
        int from, to, see_through;
    } stretch[MOST_SEE_THROUGH * INCH / SLACK + 1];
};

/* Returns whether the line is now blind, as it is if no more would fit. */
static bool add_to_screen(struct screen *screen, struct stretch added)
{
    int others = 0;
    for (int i = screen->count - 1; i >= 0; i--) {
        const struct stretch old = screen->stretch[i];
        if (old.see_through != added.see_through)
            continue;
        if (old.from > added.to || old.to < added.from) {
            others += old.to - old.from;
            continue;
        }
        added.from = min_int(old.from, added.from);
        added.to = max_int(old.to, added.to);
        screen->stretch[i] = screen->stretch[--screen->count];
    }
    screen->stretch[screen->count++] = added;
    return others + added.to - added.from > added.see_through * INCH ||
           screen->count == COUNT(screen->stretch);
}

/* A line that only runs along an edge is not in the area. */
static bool is_blinded(const struct piece *piece, const struct terrain *terrain,
                       const struct ray *ray, struct screen *screen)
{
    int at[MAX_POINTS];
    const int count = piece->outline == OPEN_LINE ? 0 : crossings_of(piece, ray, at);
    for (int i = 0; i + 1 < count; i += 2) {
        const struct stretch in = {max_int(0, at[i]), min_int(ray->length, at[i + 1]),
                                   see_through_of(terrain)};
        if (in.to - in.from < SLACK ||
            hold_of(piece, point_on(ray, (in.from + in.to) / 2)) != INSIDE)
            continue;
        if (terrain->sight == BLOCKS || add_to_screen(screen, in))
            return true;
    }
    return false;
}

static void look_over_wall(const struct piece *piece, const struct terrain *wall,
                           const struct ray *ray, const struct box *const end[2],
                           struct outlook *outlook)
{
    int at[MAX_POINTS];
    for (int i = crossings_of(piece, ray, at) - 1; i >= 0; i--) {
        if (at[i] < 0 || at[i] > ray->length)
            continue;
        bool beside = false;
        for (int which = 0; which < 2; which++)
            if (distance_to_box(point_on(ray, at[i]), end[which]) <= WALL_SHELTERS) {
                outlook->shelter[which] = better(outlook->shelter[which], wall);
                beside = true;
            }
        if (wall->sight == BLOCKS && !beside)
            outlook->blind = wall;
    }
}

/* False if the ray's whole line surely passes to one side of the bounds. */
static inline bool may_cross(const struct ray *ray, const struct bounds *bounds)
{
    const int64_t x = (bounds->low.x + bounds->high.x) / 2 - ray->from.x,
                  y = (bounds->low.y + bounds->high.y) / 2 - ray->from.y,
                  half_x = (bounds->high.x - bounds->low.x) / 2 + 4 * SLACK,
                  half_y = (bounds->high.y - bounds->low.y) / 2 + 4 * SLACK;
    return llabs(x * ray->way.y - y * ray->way.x) <=
           half_x * abs(ray->way.y) + half_y * abs(ray->way.x);
}

struct outlook outlook_along(const struct table *table, const struct ray *ray,
                             const struct box *from, const struct box *to, bool sight_only)
{
    const struct box *const end[2] = {from, to};
    struct locator_search search = {&table->locator,
                                    bounds_between(from->centre, to->centre, 2 * SLACK)};
    struct outlook outlook = {0};
    struct screen screen;
    screen.count = 0;
    for (int i; !(sight_only && outlook.blind) && (i = next_piece(table, &search)) != NO_MORE;) {
        if (!may_cross(ray, &table->bounds[i]))
            continue;
        const struct terrain *terrain = terrain_of(table, i);
        if (sight_only && !terrain->sight && !terrain->height)
            continue;
        bool within = false;
        if (terrain->crossing) {
            outlook.near += terrain->sight == BLOCKS;
            look_over_wall(table->piece[i], terrain, ray, end, &outlook);
            continue;
        }
        for (int which = 0; which < 2; which++)
            if (holds(table, i, end[which]->centre)) {
                outlook.shelter[which] = better(outlook.shelter[which], terrain);
                outlook.high[which] |= terrain->height;
                within = true;
            }
        if (terrain->sight != SCREENS && (!terrain->sight || within))
            continue;
        outlook.near++;
        if (!outlook.blind && is_blinded(table->piece[i], terrain, ray, &screen))
            outlook.blind = terrain;
    }
    return outlook;
}
