#include "table/route.h"

#define MOST_MARKS 64

/* The next places along a ray at which it crosses an outline, in order. */
struct marks {
    int count;
    bool areas;   /* whether any is near the ray */
    int barriers; /* how many pieces near it are closed to the mover */
    struct mark {
        int at, wall; /* the terrain of a wall or hedge, or BARE_GROUND */
    } mark[MOST_MARKS + 1];
};

static void add_mark(struct marks *marks, struct mark mark)
{
    int place = marks->count;
    while (place && marks->mark[place - 1].at > mark.at)
        place--;
    /* Areas that share an edge need only one mark there. */
    if (place && marks->mark[place - 1].at == mark.at && mark.wall == BARE_GROUND)
        return;
    /* Walls that meet are crossed once. */
    for (int i = 0; mark.wall != BARE_GROUND && i < marks->count; i++)
        if (marks->mark[i].wall == mark.wall && abs(marks->mark[i].at - mark.at) <= SLACK)
            return;
    for (int i = marks->count; i > place; i--)
        marks->mark[i] = marks->mark[i - 1];
    marks->mark[place] = mark;
    marks->count += marks->count < MOST_MARKS;
}

/* A mover on its way along a ray. */
struct walk {
    const struct table *table;
    enum mover mover;
    bool may_open;
    int allowance;
    int start;     /* the going where it sets off */
    bool stranded; /* it has yet to leave that, which is closed to it */
    enum ground ground;
};

/* Those that are at least so far along. */
static void find_marks(const struct walk *walk, const struct ray *ray, int least,
                       struct marks *marks)
{
    const struct table *table = walk->table;
    struct locator_search search = {
        &table->locator, bounds_between(ray->from, point_on(ray, ray->length), 2 * SLACK)};
    int at[MAX_POINTS];
    marks->count = marks->barriers = 0;
    marks->areas = false;
    for (int i; (i = next_piece(table, &search)) != NO_MORE;) {
        const struct terrain *terrain = terrain_of(table, i);
        if (terrain->height)
            continue;
        const int wall = terrain->crossing ? table->piece[i]->terrain : BARE_GROUND;
        marks->areas |= wall == BARE_GROUND;
        marks->barriers += terrain->cost[walk->mover] == IMPASSABLE;
        for (int j = crossings_of(table->piece[i], ray, at) - 1; j >= 0; j--)
            if (at[j] >= max_int(least, wall != BARE_GROUND) && at[j] <= ray->length)
                add_mark(marks, (struct mark){at[j], wall});
    }
    add_mark(marks, (struct mark){ray->length, BARE_GROUND});
}

/* A wall is a leg with no length. */
static void add_leg(struct route *route, int terrain, int length, int cost)
{
    struct path *path = &route->path;
    if (length && path->legs && !path->rest.cost && path->leg[path->legs - 1].terrain == terrain) {
        path->leg[path->legs - 1].length += length;
    } else if (path->legs < PATH_ROOM) {
        path->leg[path->legs++] = (struct leg){terrain, length};
    } else {
        path->rest.length += length;
        path->rest.cost += cost;
    }
    route->length += length;
    route->cost += cost;
}

/* Always false. `closed` is NULL if it is only the allowance that has run out. */
static bool stop_before(struct route *route, const struct terrain *closed)
{
    route->closed = closed;
    route->length = max_int(0, route->length - SLACK);
    return false;
}

static bool may_enter(struct walk *walk, int going, struct route *route)
{
    if (walk->may_open && !is_open_to(walk->table, going, walk->mover) &&
        loosened(walk->mover) != walk->mover) {
        walk->mover = loosened(walk->mover);
        route->path.rest.opens = route->length + 1;
    }
    return is_open_to(walk->table, going, walk->mover) ||
           stop_before(route, terrain_at(walk->table->book, going));
}

/* Each of these is false if the walk ends there. */

static bool cross_ground(struct walk *walk, int going, int length, struct route *route)
{
    const struct table *table = walk->table;
    walk->stranded &= going == walk->start;
    if (!walk->stranded && !may_enter(walk, going, route))
        return false;
    if (ground_in(table, going) != walk->ground && route->banks < COUNT(route->bank))
        route->bank[route->banks++] = (struct bank){route->length, going};
    walk->ground = ground_in(table, going);
    going = walk->stranded ? BARE_GROUND : going;
    const int cost = going == BARE_GROUND ? 1 : terrain_at(table->book, going)->cost[walk->mover],
              paid = min_int(length, (walk->allowance - route->cost) / cost);
    add_leg(route, going, paid, paid * cost);
    return paid == length;
}

/* One who cannot pay to cross a wall must stop on his own side of it. */
static bool cross_wall(struct walk *walk, int wall, struct route *route)
{
    struct path *path = &route->path;
    const int toll = terrain_at(walk->table->book, wall)->crossing * INCH;
    if (!may_enter(walk, wall, route))
        return false;
    if (route->cost + toll >= walk->allowance)
        return stop_before(route, NULL);
    if (path->legs && path->legs < PATH_ROOM)
        path->leg[path->legs - 1].length = max_int(0, path->leg[path->legs - 1].length - SLACK);
    route->first_wall = route->first_wall == NO_DISTANCE ? route->length : route->first_wall;
    add_leg(route, wall, 0, toll);
    return true;
}

static bool reach_mark(struct walk *walk, const struct ray *ray, const struct marks *marks,
                       int which, struct route *route)
{
    const struct mark *mark = &marks->mark[which];
    const int length = mark->at - route->length;
    const int going = marks->areas && length
                          ? going_at(walk->table, point_on(ray, route->length + length / 2))
                          : BARE_GROUND;
    return (!length || cross_ground(walk, going, length, route)) &&
           (mark->wall == BARE_GROUND || cross_wall(walk, mark->wall, route));
}

/* Returns how many closed pieces are near the ray. */
static int follow(struct walk walk, const struct ray *ray, struct route *route)
{
    struct marks marks;
    find_marks(&walk, ray, 0, &marks);
    walk.start = marks.areas ? going_at(walk.table, ray->from) : BARE_GROUND;
    walk.ground = ground_in(walk.table, walk.start);
    walk.stranded = !is_open_to(walk.table, walk.start, walk.mover);
    route->path.legs = route->path.toll = route->path.opens = 0;
    route->path.may_open = walk.may_open;
    route->path.rest = (struct rest){0};
    route->length = route->cost = route->banks = 0;
    route->first_wall = NO_DISTANCE;
    route->closed = NULL;
    for (;;) {
        /* If the marks are full, others may lie at the last of them. */
        const int next = marks.count < MOST_MARKS
                             ? INT32_MAX
                             : max_int(marks.mark[MOST_MARKS - 1].at, marks.mark[0].at + 1);
        for (int i = 0; i < marks.count && marks.mark[i].at < next; i++)
            if (!reach_mark(&walk, ray, &marks, i, route))
                return marks.barriers;
        if (next > ray->length)
            return marks.barriers;
        find_marks(&walk, ray, next, &marks);
    }
}

/* Closed pieces that touch leave no way between them. */
static void follow_to_seam(struct walk walk, const struct ray *ray, struct route *route)
{
    enum { NEARLY = INCH / 10 };
    struct ray open = {ray->from, ray->way, 0};
    struct route beside;
    if (follow(walk, ray, route) < 2)
        return;
    for (int hand = -1; hand <= 1; hand += 2) {
        const struct ray line = ray_beside(*ray, hand);
        follow(walk, &line, &beside);
        if (!beside.closed || (route->closed && beside.length + NEARLY > route->length))
            return;
        open.length = max_int(open.length, beside.length);
    }
    follow(walk, &open, route);
    route->closed = beside.closed;
}

void route_along(const struct table *table, const struct ray *ray, enum mover mover,
                 struct route *route)
{
    follow_to_seam((struct walk){table, mover, false, INT32_MAX}, ray, route);
}

void route_of_charge(const struct table *table, const struct ray *ray, enum mover mover,
                     struct route *route)
{
    follow_to_seam((struct walk){table, mover, true, INT32_MAX}, ray, route);
}

/* A path gives the rest of a long way only as a sum, so that is walked again. */
int distance_paid(const struct table *table, const struct ray *ray, enum mover mover,
                  const struct path *path, int allowance)
{
    struct route route;
    if (!has_rest(path))
        return path_distance(path, allowance);
    follow((struct walk){table, mover, false, max_int(0, allowance - path->toll)}, ray, &route);
    return route.length;
}
