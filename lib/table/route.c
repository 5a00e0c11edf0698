#include "table/route.h"

#define MOST_MARKS 64

/* The first places along a ray at which it crosses an outline, in order. */
struct marks {
    int count;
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

/* Returns whether any area is near. */
static bool find_marks(const struct table *table, const struct ray *ray, struct marks *marks)
{
    struct locator_search search = {&table->locator,
                                    bounds_between(ray->from, point_on(ray, ray->length), 0)};
    bool areas = false;
    int at[MAX_POINTS];
    marks->count = 0;
    for (int i; (i = next_piece(table, &search)) != NO_MORE;) {
        if (terrain_of(table, i)->height)
            continue;
        const int wall = terrain_of(table, i)->crossing ? table->piece[i]->terrain : BARE_GROUND;
        areas |= wall == BARE_GROUND;
        for (int j = crossings_of(table->piece[i], ray, at) - 1; j >= 0; j--)
            if (at[j] >= (wall != BARE_GROUND) && at[j] <= ray->length)
                add_mark(marks, (struct mark){at[j], wall});
    }
    add_mark(marks, (struct mark){ray->length, BARE_GROUND});
    return areas;
}

/* False if the path is full. */
static bool add_leg(struct path *path, int terrain, int length)
{
    if (length && path->legs && path->leg[path->legs - 1].terrain == terrain) {
        path->leg[path->legs - 1].length += length;
        return true;
    }
    if (path->legs == PATH_ROOM)
        return false;
    path->leg[path->legs++] = (struct leg){terrain, length};
    return true;
}

static void stop_before(struct route *route, const struct terrain *closed)
{
    route->closed = closed;
    route->length = max_int(0, route->length - SLACK);
}

/* One who cannot pay to cross a wall must stop on his own side of it. */
static bool cross_wall(const struct table *table, int wall, enum mover mover, struct route *route)
{
    struct path *path = &route->path;
    if (!is_open_to(table, wall, mover)) {
        stop_before(route, terrain_at(table->book, wall));
        return false;
    }
    if (path->legs)
        path->leg[path->legs - 1].length = max_int(0, path->leg[path->legs - 1].length - SLACK);
    if (add_leg(path, wall, 0))
        return true;
    stop_before(route, NULL);
    return false;
}

void route_along(const struct table *table, const struct ray *ray, enum mover mover,
                 struct route *route)
{
    struct marks marks;
    const bool areas = find_marks(table, ray, &marks);
    const int start = areas ? going_at(table, ray->from) : BARE_GROUND;
    enum ground ground = ground_in(table, start);
    bool stranded = !is_open_to(table, start, mover);
    route->path.legs = route->path.toll = route->path.opens = route->length = route->banks = 0;
    route->path.may_open = false;
    route->closed = NULL;
    for (const struct mark *mark = marks.mark; mark < marks.mark + marks.count; mark++) {
        const int length = mark->at - route->length;
        int going = areas && length ? going_at(table, point_on(ray, route->length + length / 2))
                                    : BARE_GROUND;
        if (length) {
            stranded &= going == start;
            if (!stranded && !is_open_to(table, going, mover)) {
                stop_before(route, terrain_at(table->book, going));
                return;
            }
            if (ground_in(table, going) != ground && route->banks < COUNT(route->bank))
                route->bank[route->banks++] = (struct bank){route->length, going};
            ground = ground_in(table, going);
            going = stranded ? BARE_GROUND : going;
            if (!add_leg(&route->path, going, length))
                return;
        }
        route->length = mark->at;
        if (mark->wall != BARE_GROUND && !cross_wall(table, mark->wall, mover, route))
            return;
    }
}
