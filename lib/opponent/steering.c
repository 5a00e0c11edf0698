/* Getting a unit from where it is to where it should be. */
#include "game/march.h"
#include "game/shifts.h"
#include "opponent/go.h"
#include "table/edges.h"

#define LOOKS_AHEAD (18 * INCH)
#define GRAIN 10 /* a point in an order is in tenths of an inch */

static bool try_move(struct actor *actor, struct goal goal, enum heading heading)
{
    struct order *order = order_to(actor->go, ORDER_MOVE, actor->unit->id, 0);
    order->goal = goal;
    order->move.distance = NO_DISTANCE;
    order->move.combat = false;
    order->move.heading = heading;
    order->move.climb = actor->unit->ground && !actor->placed ? CLIMB_OUT : NO_CLIMB;
    order->move.cover = NO_COVER;
    order->move.path.legs = order->move.path.toll = order->move.path.opens = 0;
    order->move.path.may_open = false;
    return give(actor->go);
}

static bool try_reorganising(struct actor *actor, int formation, struct goal goal)
{
    struct order *order = order_to(actor->go, ORDER_REORGANISE, actor->unit->id, 0);
    order->form.formation = formation;
    order->form.ranks = order->form.width = 0;
    order->form.exposed = false;
    order->goal = goal;
    return give(actor->go);
}

bool try_formation(struct actor *actor, enum formation formation)
{
    return try_reorganising(actor, (int)formation == actor->unit->formation ? -1 : (int)formation,
                            (struct goal){NO_GOAL});
}

bool try_facing(struct actor *actor, const struct unit *enemy)
{
    return actor->placed &&
           try_reorganising(actor, -1, (struct goal){TOWARD_UNIT, .unit = enemy->id});
}

static struct point tidy(const struct table *table, struct point point)
{
    return (struct point){clamp((point.x + GRAIN / 2) / GRAIN * GRAIN, 0, table->size.x),
                          clamp((point.y + GRAIN / 2) / GRAIN * GRAIN, 0, table->size.y)};
}

/* How far it would get that way in one action, facing as it would have to. */
static int run_toward(const struct seeker *own, int bearing, int length, struct hindrance *stop)
{
    const struct unit *unit = own->unit;
    struct seeker seeker = *own;
    struct ray ray = {unit->place.centre, way_of(bearing), length};
    if (abs(turn_between(unit->place.facing, bearing)) > oblique_of(unit) || !is_formed(unit))
        seeker.box.facing = bearing;
    ray.length = ground_run(&seeker, &ray, &(struct path){0});
    *stop = (struct hindrance){UNHINDERED};
    return max_int(0, last_room(&seeker, &ray, open_run(&seeker, &ray, stop), stop));
}

static bool can_wheel(const struct seeker *own, int facing)
{
    struct seeker seeker = *own;
    seeker.box.facing = facing;
    seeker.wheels_from = &own->unit->place;
    return find_room(&seeker, SHIFT_TO_FORM);
}

/* Straight there if it can; otherwise the way that gains most, round whoever is in front of it. A
 * mass that must stop to wheel gains half as much. Returns how far, or 0. */
static int choose_bearing(struct actor *actor, struct ray direct, const struct unit *toward,
                          unsigned edges, int *bearing)
{
    static const int turns[] = {0, 15, -15, 35, -35, 60, -60, 85, -85};
    const struct unit *unit = actor->unit;
    const int length = min_int(direct.length, move_of(actor->game->book, unit) * INCH),
              straight = *bearing;
    const int off = turn_between(straight, unit->place.facing);
    struct seeker seeker = seeker_for(actor->game, unit);
    struct hindrance stop;
    int most = length / 8, best = 0;
    seeker.unaware = true;
    seeker.ways_out = edges;
    for (int i = 0; i < COUNT(turns); i++) {
        int turn = turns[i];
        /* A mass goes as near as it can without a wheel, if that is near enough. */
        if (!i && unit->formation == MASS && abs(off) <= 2 * oblique_of(unit))
            turn = off - clamp(off, 1 - oblique_of(unit), oblique_of(unit) - 1);
        const int way = turned(straight, turn), run = run_toward(&seeker, way, length, &stop);
        const bool wheels = unit->formation == MASS &&
                            abs(turn_between(unit->place.facing, way)) >= oblique_of(unit);
        const int gain =
            (int)((int64_t)run * (way_of(turned(0, turn)).y + ONE / 4) / ONE) / (1 + wheels);
        actor->go->steps += 32;
        const bool cramped =
            gain > most && wheels && unit->confidence != FRENZIED && !can_wheel(&seeker, way);
        if (gain > most && !cramped) {
            most = gain;
            best = run;
            *bearing = way;
        }
        /* A way that is clear is no use to a mass that has no room to wheel into it. */
        if (!i && !cramped && (3 * run >= 2 * length || (toward && stop.unit == toward)))
            break;
    }
    return best;
}

/* The ray is turned aside if closed ground lies on it. False if only open order can get on. */
static bool skirt_ground(struct actor *actor, struct point goal, struct ray *ray)
{
    const struct table *table = actor->game->table;
    const enum mover mover = mover_of(table->book, actor->unit);
    struct ray ahead = {ray->from, ray->way, min_int(ray->length, LOOKS_AHEAD)};
    struct route route;
    if (has(actor->unit, T_AIRBORNE))
        return true;
    route_along(table, &ahead, mover, &route);
    if (!route.closed)
        return true;
    const bool opens = route.closed->cost[loosened(mover)] != IMPASSABLE;
    const bool inside = !is_open_to(table, spot_at(table, goal).going, mover);
    const struct point round =
        opens && inside ? goal : way_round(&actor->go->mind->grid, table, mover, ray->from, goal);
    if (!same_point(round, goal))
        *ray = ray_between(ray->from, round);
    return !same_point(round, goal) || !opens || route.length > INCH;
}

bool try_march(struct actor *actor, struct point goal, const struct unit *toward, int short_by)
{
    const struct unit *unit = actor->unit;
    if (!actor->placed)
        return toward && try_move(actor, (struct goal){NO_GOAL}, ADVANCE);
    struct ray ray = ray_toward(&unit->place, goal);
    const unsigned edges = ways_out(actor->game, unit->side);
    const bool leaves = edges && has_reached(actor->game->table, goal, edges);
    if ((ray.length -= short_by) < (leaves ? 1 : INCH / 2) ||
        unit->suppression > is_machine(unit) * MAX_SUPPRESSION)
        return false;
    actor->go->idle = "its way is blocked";
    if (!skirt_ground(actor, goal, &ray))
        return try_formation(actor, OPEN) &&
               so_as(actor->go, "to cross ground that is closed to formed troops");
    int bearing = bearing_of(ray.way);
    const int straight = bearing,
              run = choose_bearing(actor, ray, toward, leaves ? edges : 0, &bearing);
    if (!run)
        return false;
    const int off = abs(turn_between(unit->place.facing, bearing));
    if (unit->confidence != FRENZIED &&
        (unit->formation == MASS ? off >= oblique_of(unit)
                                 : unit->formation == LINE && off > 2 * oblique_of(unit)))
        return try_reorganising(actor, -1, (struct goal){TO_FACING, .facing = bearing});
    ray.way = bearing == straight ? ray.way : way_of(bearing);
    const struct point end =
        tidy(actor->game->table,
             point_on(&ray, bearing == straight ? min_int(ray.length, LOOKS_AHEAD) : run));
    return try_move(actor, (struct goal){TO_POINT, end}, ANY_HEADING);
}

/* The routed who cannot run straight away go as nearly so as they can. */
static bool try_swerving(struct actor *actor, const struct unit *from)
{
    struct ray ray = ray_away(&actor->unit->place, from);
    const int away = bearing_of(ray.way);
    for (int i = 1; i <= 8; i++) {
        ray.way = way_of(turned(away, (i % 2 ? 20 : -20) * ((i + 1) / 2)));
        const struct point end = tidy(actor->game->table, point_on(&ray, LOOKS_AHEAD));
        if (try_move(actor, (struct goal){TO_POINT, end}, ANY_HEADING))
            return true;
    }
    return false;
}

bool try_retire(struct actor *actor, const struct unit *from)
{
    if (!actor->placed || !from)
        return try_move(actor, (struct goal){NO_GOAL}, AWAY);
    if (actor->unit->confidence == ROUTED)
        return try_move(actor, (struct goal){FROM_UNIT, .unit = from->id}, ANY_HEADING) ||
               try_swerving(actor, from);
    /* Troops who may yet rally stay on the table. */
    const struct ray ray = ray_away(&actor->unit->place, from);
    const struct box end =
        box_on(actor->unit->place, &ray, move_of(actor->game->book, actor->unit) * INCH);
    return try_march(actor, pulled_onto(actor->game->table, end).centre, NULL, 0);
}

/* Just inside an area, or just behind a wall as the enemy sees it. */
static bool spot_in(const struct actor *actor, int place, const struct unit *enemy,
                    struct point *at)
{
    const struct table *table = actor->game->table;
    const struct bounds *bounds = &table->bounds[place];
    const struct box *own = &actor->unit->place;
    const bool wall = terrain_of(table, place)->crossing;
    const struct point middle = {(bounds->low.x + bounds->high.x) / 2,
                                 (bounds->low.y + bounds->high.y) / 2};
    const struct ray ray = ray_between(own->centre, wall ? enemy->place.centre : middle);
    int crossing[MAX_POINTS];
    const int count = crossings_of(table->piece[place], &ray, crossing);
    for (int i = 0; i < count; i++)
        if (crossing[i] > 0 && (!wall || crossing[i] < ray.length)) {
            *at = point_on(&ray,
                           wall ? crossing[i] - own->half_depth - INCH / 2 : crossing[i] + INCH);
            return true;
        }
    return false;
}

const struct terrain *find_cover(const struct actor *actor, const struct unit *enemy, int within,
                                 struct point *at)
{
    const struct table *table = actor->game->table;
    const struct point centre = actor->unit->place.centre;
    const struct bounds near = bounds_between(centre, centre, within);
    const struct terrain *best = NULL;
    int least = within;
    for (int i = 0; actor->placed && i < table->pieces; i++) {
        const struct terrain *terrain =
            bounds_meet(&table->bounds[i], &near) ? terrain_of(table, i) : NULL;
        struct point point;
        if (!terrain || terrain->cover <= cover_at_hand(actor->unit) ||
            !terrain->cost[mover_of(table->book, actor->unit)] || !spot_in(actor, i, enemy, &point))
            continue;
        const int distance = distance_between(centre, point) - (terrain->cover - 1) * 2 * INCH;
        if (distance >= least ||
            distance_between(point, enemy->place.centre) > reach_of_fire(table->book, actor->unit))
            continue;
        least = distance;
        best = terrain;
        *at = point;
    }
    return best;
}
