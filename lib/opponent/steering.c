/* Getting a unit from where it is to where it should be. */
#include "game/march.h"
#include "game/shifts.h"
#include "opponent/actor.h"
#include "table/edges.h"

#define LOOKS_AHEAD (18 * INCH)

#define WIDE_STEP 50  /* degrees off its way */
#define MASS_DRIFT 26 /* degrees off its way that a mass will go, to spare a wheel */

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

/* Whether the way on would be clear, after a step to one side. */
static bool gets_past(const struct seeker *own, int way, int run, int straight)
{
    struct seeker seeker = *own;
    struct hindrance stop;
    seeker.box = box_on(seeker.box, &(struct ray){seeker.box.centre, way_of(way)}, run);
    seeker.box.facing = own->unit->formation == SQUARE ? seeker.box.facing : straight;
    struct ray on = {seeker.box.centre, way_of(straight), run};
    on.length = ground_run(&seeker, &on, &(struct path){0});
    return 2 * last_room(&seeker, &on, open_run(&seeker, &on, &stop), &stop) >= run;
}

/* Of a run so many degrees off its way. A mass that must stop to wheel gains half as much. */
static int gain_of(int run, int turn, bool wheels)
{
    return (int)((int64_t)run * (way_of(turned(0, turn)).y + ONE / 4) / ONE) / (1 + wheels);
}

/* Straight there if it can; otherwise the way that gains most, round whoever is in front of it.
 * Returns how far, or 0. */
static int choose_bearing(struct actor *actor, struct ray direct, unsigned edges, int *bearing)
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
    /* A mass goes as near as it can without a wheel, if that is near enough. Otherwise that way is
     * weighed last. */
    const int unwheeled = off - clamp(off, 1 - oblique_of(unit), oblique_of(unit) - 1);
    const bool drifts = unit->formation == MASS && abs(off) <= MASS_DRIFT;
    const int ways = COUNT(turns) + (unit->formation == MASS && !drifts && abs(unwheeled) < 90);
    for (int i = 0; i < ways; i++) {
        const int turn = i == COUNT(turns) || (!i && drifts) ? unwheeled : turns[i];
        const int way = turned(straight, turn);
        const bool wheels = unit->formation == MASS &&
                            abs(turn_between(unit->place.facing, way)) >= oblique_of(unit);
        if (i && gain_of(length, turn, wheels) <= most)
            continue;
        const int run = run_toward(&seeker, way, length, &stop), gain = gain_of(run, turn, wheels);
        actor->go->steps += 32;
        const bool cramped =
            gain > most && wheels && unit->confidence != FRENZIED && !can_wheel(&seeker, way);
        if (gain > most && !cramped &&
            (abs(turn) < WIDE_STEP || gets_past(&seeker, way, run, straight))) {
            most = gain;
            best = run;
            *bearing = way;
        }
        /* A way that is clear is no use to a mass that has no room to wheel into it. */
        if (!i && !cramped &&
            (3 * run >= 2 * length || (stop.unit && stop.unit->id == actor->task.mark)))
            break;
    }
    return best;
}

/* The ray is turned aside if closed ground lies on it. False if only open order can get on. */
static bool skirt_ground(struct actor *actor, struct point goal, struct ray *ray)
{
    const struct table *table = actor->game->table;
    const enum mover mover = mover_of(table->book, actor->unit);
    struct ray ahead = {ray->from, ray->way, distance_between(ray->from, goal)};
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

/* As much of a run as leaves a gap to each foe who is still in the fight. */
static int run_clear_of_foes(struct actor *actor, const struct box *box, struct ray ray, int gap)
{
    EACH_FOE (actor, foe)
        if (foe->heart < BROKEN && has(foe->unit, T_AIRBORNE) == has(actor->unit, T_AIRBORNE) &&
            may_be_within(actor->unit, foe->unit, ray.length + gap))
            ray.length = free_run(box, &ray, &foe->unit->place, gap);
    return ray.length;
}

/* As much of a run as one action pays for. */
static int run_paid_for(const struct actor *actor, struct ray ray)
{
    const int move = move_of(book_of(actor), actor->unit) * INCH;
    struct route route;
    if (has(actor->unit, T_AIRBORNE))
        return ray.length;
    route_along(actor->game->table, &ray, mover_of(book_of(actor), actor->unit), &route);
    if (route.banks)
        return min_int(ray.length, route.bank->at + INCH / 2);
    return route.cost > move ? (int)((int64_t)ray.length * move / route.cost) : ray.length;
}

struct stride stride_to(struct actor *actor, struct point goal, int most, int keeps_off)
{
    const struct unit *unit = actor->unit;
    struct stride stride = {NO_STRIDE, .end = unit->place};
    struct ray ray = ray_toward(&unit->place, goal);
    const unsigned edges = ways_out(actor->game, unit->side);
    const bool leaves = edges && has_reached(actor->game->table, goal, edges);
    ray.length = min_int(ray.length, most);
    if (ray.length < (leaves ? 1 : INCH / 2) || !move_of(book_of(actor), unit) ||
        unit->suppression > is_machine(unit) * MAX_SUPPRESSION)
        return stride;
    if (!skirt_ground(actor, goal, &ray))
        return (struct stride){OPENS, .end = unit->place};
    ray.length = min_int(ray.length, most);
    const int straight = stride.bearing = bearing_of(ray.way);
    ray.length = choose_bearing(actor, ray, leaves ? edges : 0, &stride.bearing);
    ray.way = stride.bearing == straight ? ray.way : way_of(stride.bearing);
    const int off = abs(turn_between(unit->place.facing, stride.bearing));
    const bool wheels =
        unit->confidence != FRENZIED &&
        (unit->formation == MASS ? off >= oblique_of(unit)
                                 : unit->formation == LINE && off > 2 * LINE_OBLIQUE);
    if (off > oblique_of(unit) || wheels)
        stride.end.facing = stride.bearing;
    ray.length = run_clear_of_foes(actor, &stride.end, ray, keeps_off);
    if (ray.length < (leaves ? 1 : INCH / 2))
        return stride;
    stride.kind = wheels ? WHEELS : MOVES;
    stride.aim = tidy(actor->game->table, point_on(&ray, ray.length));
    if (!wheels)
        stride.end.centre = point_on(&ray, run_paid_for(actor, ray));
    return stride;
}

bool take_stride(struct actor *actor, const struct stride *stride)
{
    if (stride->kind == OPENS)
        return try_formation(actor, OPEN) &&
               so_as(actor->go, "to cross ground that is closed to formed troops");
    if (stride->kind == WHEELS)
        return try_reorganising(actor, -1, (struct goal){TO_FACING, .facing = stride->bearing});
    return stride->kind && try_move(actor, (struct goal){TO_POINT, stride->aim}, ANY_HEADING);
}

bool try_march(struct actor *actor, struct point goal, int short_by)
{
    if (!actor->placed)
        return false;
    const int way = distance_between(actor->unit->place.centre, goal) - short_by;
    const struct stride stride = stride_to(actor, goal, way, KEEPS_CLEAR);
    if (way >= INCH / 2)
        actor->go->idle = "its way is blocked";
    return take_stride(actor, &stride);
}

bool try_heading(struct actor *actor, enum heading heading)
{
    return try_move(actor, (struct goal){NO_GOAL}, heading);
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
        return try_heading(actor, AWAY);
    if (actor->unit->confidence == ROUTED)
        return try_move(actor, (struct goal){FROM_UNIT, .unit = from->id}, ANY_HEADING) ||
               try_swerving(actor, from);
    /* Troops who may yet rally stay on the table. */
    const struct ray ray = ray_away(&actor->unit->place, from);
    const struct box end =
        box_on(actor->unit->place, &ray, move_of(actor->game->book, actor->unit) * INCH);
    return try_march(actor, pulled_onto(actor->game->table, end).centre, 0);
}
