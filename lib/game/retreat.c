#include "game/retreat.h"
#include "rules/defeat.h"
#include "rules/movement.h"

#define MOST_BEYOND (2 * INCH) /* its distance, to get clear of friends */
#define MOST_BEND 45
#define BEND_STEP 5

/* Only the broken and the routed are driven off the table. */
static struct seeker seeker_giving_way(const struct game *game, const struct unit *unit)
{
    struct seeker seeker = seeker_for(game, unit);
    seeker.overhang = is_beaten(unit) ? 2 * MAX_DISTANCE : seeker.overhang;
    seeker.gives_way = seeker.unaware = true;
    return seeker;
}

static struct ray ray_back(const struct game *game, const struct unit *unit,
                           const struct unit *enemy)
{
    return ray_away(&unit->place,
                    enemy && is_placed(game, enemy) ? enemy : nearest_enemy(game, unit, NULL));
}

static struct ray open_way(const struct seeker *seeker, struct ray ray, int length)
{
    struct hindrance stop;
    ray.length = length;
    ray.length = ground_run(seeker, &ray, &(struct path){0});
    ray.length = open_run(seeker, &ray, &stop);
    return ray;
}

/* Those whom `ebb` sends back more than their move do not pass its distance to clear friends. */
static int furthest_back(const struct seeker *seeker, int distance)
{
    const int usual = retreat_move(seeker->game->book, seeker->unit) + MOST_BEYOND;
    return clamp(max_int(usual, CLOSE_RANGE), distance, distance + MOST_BEYOND);
}

/* Whether it can go so far along a ray, and have room there or a little beyond. If so, that is the
 * ray's length. `stop` is whoever barred the last way that was tried, and is likely to bar this. */
static bool goes_all_the_way(const struct seeker *seeker, struct ray *ray, int distance,
                             struct hindrance *stop)
{
    int span[2];
    if (stop->kind == BY_UNIT && overlaps_along(&seeker->box, ray, &stop->unit->place, span) &&
        span[0] > 0 && span[0] < distance)
        return false;
    ray->length = furthest_back(seeker, distance);
    ray->length = open_run(seeker, ray, stop);
    if (ray->length < distance)
        return false;
    ray->length = ground_run(seeker, ray, &(struct path){0});
    ray->length = first_room(seeker, ray, distance);
    return ray->length != NO_ROOM;
}

/* The way that bends least and lets it go its whole distance, or else as much of the straight way
 * as it can take. Its length is NO_ROOM if it has room nowhere on that. */
static struct ray way_back(const struct seeker *seeker, struct ray straight, int distance)
{
    const int bearing = bearing_of(straight.way);
    struct hindrance stop = {UNHINDERED};
    for (int i = 0; i <= 2 * MOST_BEND / BEND_STEP; i++) {
        const int bend = (i % 2 ? BEND_STEP : -BEND_STEP) * ((i + 1) / 2);
        struct ray ray = {straight.from, bend ? way_of(turned(bearing, bend)) : straight.way};
        if (goes_all_the_way(seeker, &ray, distance, &stop))
            return ray;
    }
    straight = open_way(seeker, straight, distance);
    straight.length = last_room(seeker, &straight, straight.length, &stop);
    return straight;
}

/* Where a run ends. Rounding does not take the longest of them past its length. */
static struct box end_of_run(const struct seeker *seeker, const struct ray *ray, int run)
{
    const struct box end = box_on(seeker->box, ray, run), less = box_on(seeker->box, ray, run - 1);
    const int64_t east = end.centre.x - ray->from.x, north = end.centre.y - ray->from.y;
    const bool over = run == CLOSE_RANGE && east * east + north * north > (int64_t)run * run;
    return over && !hindrance_at(seeker, less.centre).kind ? less : end;
}

/* One whose footprint has changed keeps the old one, if that lets it go further. */
struct retreat plan_retreat(const struct game *game, const struct unit *unit,
                            const struct unit *enemy, int distance)
{
    const struct ray straight = ray_back(game, unit, enemy);
    struct seeker seeker = seeker_giving_way(game, unit), unchanged = seeker;
    struct ray ray = way_back(&seeker, straight, distance);
    struct hindrance stop;
    unchanged.box = unit->place;
    if (ray.length < distance && !fits_within(&seeker.box, &unchanged.box)) {
        const struct ray other = way_back(&unchanged, straight, distance);
        seeker = other.length > ray.length ? unchanged : seeker;
        ray = other.length > ray.length ? other : ray;
    }
    int run = ray.length;
    const struct unit *hidden = run > 0 ? hidden_in_way(&seeker, &ray, &run) : NULL;
    seeker.unaware = false;
    if (hidden)
        run = last_room(&seeker, &ray, run, &stop);
    return (struct retreat){run > 0 ? end_of_run(&seeker, &ray, run) : unit->place, max_int(0, run),
                            hidden};
}

/* Both sides are told this, so no hidden unit counts. */
bool is_trapped(const struct game *game, const struct unit *unit, const struct unit *enemy)
{
    struct seeker seeker = seeker_giving_way(game, unit);
    const struct ray straight = ray_back(game, unit, enemy);
    const struct ray inch = {straight.from, straight.way, LEAST_RETREAT};
    seeker.openly = true;
    struct seeker wary = seeker;
    wary.keeps_off = true;
    /* The first inch is nearly always clear, and that is quick to see. */
    if (!hindrance_at(&wary, point_on(&inch, inch.length)).kind &&
        ground_run(&seeker, &inch, &(struct path){0}) == inch.length)
        return false;
    return way_back(&seeker, straight, retreat_move(game->book, unit)).length < LEAST_RETREAT;
}

bool is_cut_off(const struct game *game, const struct unit *unit)
{
    struct seeker seeker = seeker_giving_way(game, unit);
    const int move = retreat_move(game->book, unit);
    seeker.overhang = 2 * MAX_DISTANCE;
    return open_way(&seeker, ray_back(game, unit, NULL), move).length < move;
}
