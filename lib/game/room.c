#include "game/room.h"
#include "table/edges.h"

#define STRIDE 25        /* by which it feels its way across closed ground */
#define EVEN_STRIDES 240 /* after which they lengthen with the distance, to bound the search */

struct phrase point_text(struct point point)
{
    return phrase("%s,%s", INCHES(point.x), INCHES(point.y));
}

struct seeker seeker_for(const struct game *game, const struct unit *unit)
{
    return (struct seeker){game, unit, footprint_of(unit), mover_of(game->book, unit),
                           overhang_of(game->table, &unit->place)};
}

static const struct box *box_of(const struct hindrance *hindrance)
{
    return hindrance->kind == BY_WRECK ? &hindrance->unit->left : &hindrance->unit->place;
}

static bool is_spared(const struct seeker *seeker, int id)
{
    for (int i = 0; i < seeker->spares; i++)
        if (seeker->spared[i] == id)
            return true;
    return seeker->alone || id == seeker->unit->id;
}

static bool is_hidden_enemy(const struct seeker *seeker, const struct unit *unit)
{
    return has(unit, T_HIDDEN) && !same_side(unit, seeker->unit);
}

/* A search for the units and wrecks that may be within some bounds. */
struct obstacles {
    struct nearby nearby;
    struct hindrance each; /* the one that was found last */
};

static inline bool is_obstacle(const struct seeker *seeker, const struct unit *unit)
{
    return has(unit, T_AIRBORNE) == has(seeker->unit, T_AIRBORNE) && !is_spared(seeker, unit->id) &&
           !(seeker->unaware && is_hidden_enemy(seeker, unit)) &&
           !(seeker->openly && has(unit, T_HIDDEN)) && stands_on_table(seeker->game, unit);
}

static inline bool has_wreck_in(const struct seeker *seeker, const struct unit *unit,
                                const struct bounds *bounds)
{
    return unit->size && !has(seeker->unit, T_AIRBORNE) && may_reach(&unit->left, bounds);
}

/* A crew that has left its machine is found first, and then the wreck. */
static bool next_obstacle(const struct seeker *seeker, struct obstacles *obstacles)
{
    const struct bounds *bounds = &obstacles->nearby.search.bounds;
    struct hindrance *each = &obstacles->each;
    if (each->kind == BY_UNIT && has_wreck_in(seeker, each->unit, bounds)) {
        each->kind = BY_WRECK;
        return true;
    }
    for (const struct unit *unit; (unit = next_nearby(&obstacles->nearby));) {
        const bool stands = may_reach(&unit->place, bounds) && is_obstacle(seeker, unit);
        if (stands || has_wreck_in(seeker, unit, bounds)) {
            *each = (struct hindrance){stands ? BY_UNIT : BY_WRECK, unit, NULL};
            return true;
        }
    }
    return false;
}

static struct obstacles obstacles_along(const struct seeker *seeker, const struct ray *ray)
{
    const int margin = reach_of(&seeker->box) + KEEPS_OFF;
    return (struct obstacles){
        nearby_in(seeker->game, bounds_between(ray->from, point_on(ray, ray->length), margin))};
}

/* The room that it leaves between itself and an obstacle, as it moves. */
static int margin_for(const struct seeker *seeker, const struct hindrance *obstacle)
{
    return obstacle->kind == BY_UNIT && are_enemies(seeker->unit, obstacle->unit) &&
                   obstacle->unit->id != seeker->quarry
               ? KEEPS_OFF
               : 0;
}

static bool is_too_near(const struct seeker *seeker, const struct box *box,
                        const struct hindrance *obstacle)
{
    if (!seeker->keeps_off || !margin_for(seeker, obstacle))
        return boxes_overlap(box, box_of(obstacle));
    const int clearance = clearance_between(box, box_of(obstacle)) + SLACK;
    return clearance < KEEPS_OFF && clearance < gap_between(seeker->unit, obstacle->unit);
}

struct hindrance hindrance_at(const struct seeker *seeker, struct point centre)
{
    const struct table *table = seeker->game->table;
    struct box box = seeker->box;
    box.centre = centre;
    const struct bounds bounds =
        bounds_between(centre, centre, reach_of(&box) + seeker->keeps_off * KEEPS_OFF);
    if (overhang_of(table, &box) > seeker->overhang &&
        overhang_apart_from(table, &box, seeker->ways_out) > seeker->overhang)
        return (struct hindrance){BY_EDGE};
    for (struct obstacles near = {nearby_in(seeker->game, bounds)}; next_obstacle(seeker, &near);)
        if (is_too_near(seeker, &box, &near.each))
            return near.each;
    if (has(seeker->unit, T_AIRBORNE))
        return (struct hindrance){UNHINDERED};
    const int going = going_at(table, centre);
    if (!is_open_to(table, going, seeker->mover))
        return (struct hindrance){BY_GROUND, NULL, terrain_at(table->book, going)};
    const struct terrain *wall =
        seeker->wheels_from ? wall_breached(table, seeker->wheels_from, &box) : NULL;
    return (struct hindrance){wall ? BY_WALL : UNHINDERED, NULL, wall};
}

struct phrase hindrance_text(const struct seeker *seeker, const struct hindrance *hindrance)
{
    if (hindrance->kind == BY_UNIT)
        return is_hidden_enemy(seeker, hindrance->unit) ? phrase("a hidden enemy")
                                                        : titled(hindrance->unit->name);
    if (hindrance->kind == BY_WRECK)
        return phrase("the wreck of %s", NAME(hindrance->unit));
    if (hindrance->kind == BY_BANK || hindrance->kind == BY_EDGE)
        return phrase(hindrance->kind == BY_EDGE ? "the table's edge" : "the bank");
    return phrase("the %s", hindrance->terrain->entry.name);
}

bool has_room(struct play *play, const struct seeker *seeker, const char *to)
{
    const struct hindrance hindrance = hindrance_at(seeker, seeker->box.centre);
    if (!hindrance.kind)
        return true;
    if (is_quiet(play))
        return false;
    if (hindrance.kind == BY_GROUND)
        return !forbid(
            play, "terrain",
            "[no-room-on-ground] %s{unit} has no room %s: %s{mover} cannot stand in the "
            "%s{terrain}%s.",
            NAME(seeker->unit), to, mover_names[seeker->mover], hindrance.terrain->entry.name,
            hindrance.terrain->cost[loosened(seeker->mover)] ? ", but open order can" : "");
    return !forbid(play, "table",
                   "[no-room] %s{unit} has no room %s: at %s{#width}\" by %s{#depth}\", it would "
                   "%s %s{obstacle}.",
                   NAME(seeker->unit), to, INCHES(2 * seeker->box.half_width),
                   INCHES(2 * seeker->box.half_depth),
                   hindrance.kind == BY_EDGE || hindrance.kind == BY_WALL ? "be over" : "overlap",
                   hindrance_text(seeker, &hindrance).text);
}

/* How far it goes along one axis before the space that it has is used up. */
static int run_within(int below, int above, int way, int length)
{
    const int64_t run =
        way ? (int64_t)max_int(0, way < 0 ? below : above) * ONE / abs(way) : length;
    return run < length ? (int)run : length;
}

static int run_to_edge(const struct seeker *seeker, const struct ray *ray)
{
    const struct bounds box = bounds_of(&seeker->box);
    int space[EDGES];
    for (enum edge edge = 0; edge < EDGES; edge++)
        space[edge] = (seeker->ways_out & BIT(edge) ? 2 * MAX_DISTANCE : seeker->overhang) -
                      beyond_edge(seeker->game->table, &box, edge);
    return min_int(run_within(space[WEST_EDGE], space[EAST_EDGE], ray->way.x, ray->length),
                   run_within(space[SOUTH_EDGE], space[NORTH_EDGE], ray->way.y, ray->length));
}

int open_run(const struct seeker *seeker, const struct ray *ray, struct hindrance *stop)
{
    struct ray open = *ray;
    if ((open.length = run_to_edge(seeker, ray)) < ray->length)
        *stop = (struct hindrance){BY_EDGE};
    for (struct obstacles near = obstacles_along(seeker, ray); next_obstacle(seeker, &near);) {
        const struct hindrance each = near.each;
        if (each.kind == BY_UNIT && !are_enemies(seeker->unit, each.unit) &&
            (seeker->gives_way || !is_solid(seeker->unit) || !is_solid(each.unit)))
            continue;
        const int run = free_run(&seeker->box, &open, box_of(&each), margin_for(seeker, &each));
        if (run < open.length) {
            open.length = run;
            *stop = each;
        }
    }
    return open.length;
}

int ground_run(const struct seeker *seeker, const struct ray *ray, struct path *path)
{
    struct route route;
    if (has(seeker->unit, T_AIRBORNE))
        return ray->length;
    route_along(seeker->game->table, ray, seeker->mover, &route);
    *path = route.path;
    return route.length;
}

/* From an enemy whom it overlaps already, it may come out only on the nearer side. */
int shifting_run(const struct seeker *seeker, const struct ray *ray)
{
    struct ray open = *ray;
    struct route route;
    int span[2];
    if (!has(seeker->unit, T_AIRBORNE)) {
        route_along(seeker->game->table, ray, seeker->mover, &route);
        open.length = route.length;
        if (route.first_wall != NO_DISTANCE)
            open.length = min_int(open.length, max_int(0, route.first_wall - SLACK));
        if (route.banks && is_open_to(seeker->game->table, going_at(seeker->game->table, ray->from),
                                      seeker->mover))
            open.length = min_int(open.length, max_int(0, route.bank->at - SLACK));
    }
    for (struct obstacles near = obstacles_along(seeker, &open); next_obstacle(seeker, &near);) {
        const struct box *enemy = &near.each.unit->place;
        if (near.each.kind != BY_UNIT || !are_enemies(seeker->unit, near.each.unit))
            continue;
        if (!boxes_overlap(&seeker->box, enemy))
            open.length = free_run(&seeker->box, &open, enemy, 0);
        else if (overlaps_along(&seeker->box, &open, enemy, span) && span[0] + span[1] > SLACK)
            return 0;
    }
    return open.length;
}

const struct unit *hidden_in_way(const struct seeker *seeker, const struct ray *ray, int *distance)
{
    const struct box end = box_on(seeker->box, ray, *distance);
    const struct unit *first = NULL;
    struct seeker aware = *seeker;
    struct ray way = {ray->from, ray->way, *distance};
    aware.unaware = false;
    for (struct obstacles near = obstacles_along(&aware, &way); next_obstacle(&aware, &near);) {
        const struct unit *unit = near.each.unit;
        if (near.each.kind != BY_UNIT || !is_hidden_enemy(seeker, unit))
            continue;
        const int run =
            way.length ? free_run(&seeker->box, &way, &unit->place, margin_for(seeker, &near.each))
                       : 0;
        if (run < way.length || (!first && is_too_near(seeker, &end, &near.each)))
            first = unit;
        way.length = min_int(way.length, run);
    }
    *distance = way.length;
    return first;
}

const struct unit *hidden_at(const struct seeker *seeker, struct point centre)
{
    struct seeker there = *seeker;
    there.box.centre = centre;
    return hidden_in_way(&there, &(struct ray){centre, way_of(0)}, &(int){0});
}

int last_room(const struct seeker *seeker, const struct ray *ray, int distance,
              struct hindrance *stop)
{
    int span[2];
    while (distance >= 0) {
        const struct hindrance hindrance = hindrance_at(seeker, point_on(ray, distance));
        if (!hindrance.kind)
            return distance;
        *stop = hindrance;
        if (hindrance.unit && overlaps_along(&seeker->box, ray, box_of(&hindrance), span))
            distance = min_int(span[0], distance - 1);
        else
            distance = distance ? max_int(0, distance - STRIDE / 5) : NO_ROOM;
    }
    return NO_ROOM;
}

int first_room(const struct seeker *seeker, const struct ray *ray, int distance)
{
    int span[2], overhang = INT32_MAX;
    while (distance <= ray->length) {
        const struct box box = box_on(seeker->box, ray, distance);
        const struct hindrance hindrance = hindrance_at(seeker, box.centre);
        if (!hindrance.kind)
            return distance;
        if (hindrance.kind == BY_EDGE) {
            const int over = overhang_of(seeker->game->table, &box) - seeker->overhang;
            if (over > overhang || (over == overhang && over > SLACK))
                break;
            distance += overhang = over;
        } else if (hindrance.unit && overlaps_along(&seeker->box, ray, box_of(&hindrance), span)) {
            distance = max_int(span[1], distance + 1);
        } else {
            distance += max_int(STRIDE, distance / EVEN_STRIDES);
        }
    }
    return NO_ROOM;
}

struct ray ray_away(const struct box *place, const struct unit *enemy)
{
    struct ray ray = {place->centre, way_of(turned(place->facing, 180)), MAX_DISTANCE};
    if (enemy && !same_point(enemy->place.centre, place->centre))
        ray.way = ray_between(enemy->place.centre, place->centre).way;
    return ray;
}

bool put_on_table(const struct table *table, struct unit *unit, struct box place)
{
    const bool stays = is_on(table, place.centre);
    unit->place = place;
    unit->place.centre.x = clamp(place.centre.x, 0, table->size.x);
    unit->place.centre.y = clamp(place.centre.y, 0, table->size.y);
    unit->away = stays ? unit->away : LEFT_THE_TABLE;
    unit->escaped = false;
    return stays;
}
