#include "game/march.h"
#include "game/terms.h"
#include "table/edges.h"

#define AT_THE_BANK (2 * INCH) /* from here, the action is spent on climbing it */
#define OVER_THE_BANK (INCH / 2)

/* What the outer end of a line travels, in hundredths of a hundredth, for each degree. */
static int64_t per_degree(const struct box *box)
{
    return (int64_t)box->half_width * 2 * 31416 / 18000;
}

static bool find_mark(struct attempt *attempt, const struct unit **mark)
{
    const struct game *game = attempt->game;
    const struct unit *unit = unit_of(attempt, 0);
    const int id = attempt->order->units > 1 ? attempt->order->unit[1] : attempt->order->goal.unit;
    *mark = unit_by_id(game, id) ? whole_of(game, unit_by_id(game, id)) : NULL;
    if (!*mark)
        return true;
    if ((*mark)->id == unit->id)
        return refuse(attempt->play->error, "table",
                      "[goal-is-itself] That is %s{unit} itself: name another unit.", NAME(unit));
    if (has(*mark, T_HIDDEN) && !same_side(unit, *mark) &&
        forbid(attempt->play, "hidden",
               "[target-hidden] %s{target} is hidden: give a point instead.", NAME(*mark)))
        return false;
    return (is_placed(game, *mark) && !(*mark)->away) ||
           refuse(attempt->play->error, "table",
                  "[target-not-on-table] %s{target} is not on the table: give a point instead.",
                  NAME(*mark));
}

bool is_way_closed(const struct game *game, const struct unit *unit, const struct unit *enemy)
{
    const struct ray ray = ray_between(unit->place.centre, enemy->place.centre);
    struct route route;
    if (has(unit, T_AIRBORNE))
        return false;
    route_along(game->table, &ray, mover_of(game->book, unit), &route);
    return route.closed;
}

/* With no goal it goes straight ahead, unless a word or its temper sends it to or from the enemy.
 */
static bool find_way(struct attempt *attempt, const struct unit *nearest, struct march *march)
{
    const struct order *order = attempt->order;
    const struct unit *unit = unit_of(attempt, 0), *mark;
    const struct point centre = unit->place.centre;
    enum heading heading = order->move.heading;
    if (!find_mark(attempt, &mark))
        return false;
    if (order->kind == ORDER_PURSUE || (!heading && unit->confidence == FRENZIED))
        heading = ADVANCE;
    if (!heading && unit->confidence == ROUTED)
        heading = AWAY;
    if (order->goal.kind)
        heading = order->goal.kind == FROM_UNIT ? AWAY : ADVANCE;
    mark = mark ? mark : nearest;
    march->at_nearest = heading == ADVANCE && mark == nearest && order->goal.kind != TO_POINT;
    if (order->goal.kind == TO_POINT)
        march->ray = ray_between(centre, order->goal.point);
    else if (heading == AWAY)
        march->ray = ray_away(&unit->place, mark);
    else if (heading == ADVANCE && mark)
        march->ray = ray_toward(&unit->place, mark->place.centre);
    else
        march->ray = (struct ray){centre, way_of(unit->place.facing), MAX_DISTANCE};
    march->seeker.quarry = order->kind == ORDER_PURSUE && mark ? mark->id : 0;
    return march->ray.length || order->goal.kind != TO_POINT ||
           refuse(attempt->play->error, "table",
                  "[already-there] %s{unit} is at %s{point} already.", NAME(unit),
                  point_text(centre).text);
}

/* The routed, the frenzied and pursuers keep no dressing, and go any way. */
static bool turn_to_way(struct attempt *attempt, struct march *march)
{
    const struct unit *unit = unit_of(attempt, 0);
    struct box *box = &march->seeker.box;
    const int bearing = bearing_of(march->ray.way), off = turn_between(box->facing, bearing);
    const bool headlong = unit->confidence == ROUTED || unit->confidence == FRENZIED ||
                          attempt->order->kind == ORDER_PURSUE;
    if (unit->formation == SQUARE || !march->ray.length)
        return true;
    if (unit->formation != LINE && unit->formation != MASS) {
        box->facing = bearing;
        return true;
    }
    if (abs(off) <= oblique_of(unit))
        return true;
    if (headlong) {
        box->facing = bearing;
        return true;
    }
    if (unit->formation == MASS)
        return !forbid(attempt->play, "movement",
                       "[mass-must-wheel] A mass goes within %d{limit} degrees of its facing, and "
                       "that is %d{degrees} off: `wheel` %s{unit} to %d{facing} first.",
                       MASS_OBLIQUE, abs(off), NAME(unit), bearing);
    march->wheel = off > 0 ? off - LINE_OBLIQUE : off + LINE_OBLIQUE;
    box->facing = turned(box->facing, march->wheel);
    return true;
}

/* It stops at a bank; or, if it is there, spends the action on getting over. */
static void meet_bank(const struct table *table, const struct route *route, struct march *march)
{
    const struct bank *bank = route->bank;
    const int beyond = ground_in(table, bank->going);
    if (bank->at > AT_THE_BANK || march->how.combat) {
        march->ray.length = max_int(0, bank->at - SLACK);
        march->stop = (struct hindrance){BY_BANK};
        return;
    }
    const bool crosses = beyond == IN_RIVERBED && route->banks > 1 &&
                         !ground_in(table, bank[1].going) && !march->seeker.unit->ground;
    march->how.climb = crosses ? CLIMB_ACROSS : (beyond ? CLIMB_INTO : CLIMB_OUT);
    march->how.path = (struct path){beyond != 0, .leg = {{bank->going, NO_DISTANCE}}};
    march->ray.length = min_int(march->ray.length, bank[crosses].at + OVER_THE_BANK);
    if (route->banks > 1 && !crosses)
        march->ray.length = min_int(march->ray.length, (bank[0].at + bank[1].at) / 2);
}

/* Ground that a player names overrides the going, but not what is closed. */
static void survey_ground(struct attempt *attempt, struct march *march)
{
    const struct table *table = attempt->game->table;
    struct route route;
    if (has(unit_of(attempt, 0), T_AIRBORNE))
        return;
    route_along(table, &march->ray, march->seeker.mover, &route);
    if (route.length < march->ray.length)
        march->stop = (struct hindrance){BY_GROUND, NULL, route.closed};
    march->ray.length = route.length;
    march->climbs_wall = route.first_wall != NO_DISTANCE;
    if (march->how.path.legs)
        return;
    march->how.path = route.path;
    if (route.banks && attempt->order->kind == ORDER_MOVE)
        meet_bank(table, &route, march);
}

/* Cuts the ray to what the allowance pays for. */
static bool pay_for_way(struct attempt *attempt, int allowance, struct march *march)
{
    struct path *path = &march->how.path;
    struct play quiet = quietly(attempt->play);
    path->toll = (int)(per_degree(&march->seeker.box) * abs(march->wheel) / 100);
    quiet.forced = true;
    path_survey(&quiet, unit_of(attempt, 0), path);
    const int paid =
        distance_paid(attempt->game->table, &march->ray, march->seeker.mover, path, allowance);
    if (march->how.climb && path->toll) {
        march->how.climb = NO_CLIMB; /* the wheel leaves it no whole action for the bank */
        march->ray.length = 0;
    }
    if (march->how.climb || paid >= march->ray.length)
        return true;
    march->ray.length = paid;
    march->stop.kind = UNHINDERED;
    if (paid > SLACK || march->wheel || unit_of(attempt, 0)->confidence == FRENZIED)
        return true;
    return refuse(attempt->play->error, "distance",
                  "[move-too-short] %s{unit} has too short a move to cross what is before it.",
                  NAME(unit_of(attempt, 0)));
}

/* The seeker as it will end the move. A line that cannot pay for all its wheel turns as far as it
 * can. */
static struct seeker seeker_at_end(const struct march *march, int allowance)
{
    struct seeker seeker = march->seeker;
    if (march->how.path.toll > allowance) {
        const int paid = (int)((int64_t)allowance * 100 / per_degree(&seeker.box));
        seeker.box.facing =
            turned(seeker.box.facing, (march->wheel > 0 ? paid : -paid) - march->wheel);
    }
    /* The way was cleared for a footprint that had already turned. */
    seeker.keeps_off = seeker.box.facing != seeker.unit->place.facing;
    seeker.wheels_from = march->wheel && !march->climbs_wall ? &seeker.unit->place : NULL;
    return seeker;
}

static bool gets_anywhere(struct attempt *attempt, const struct march *march, int distance,
                          const struct hindrance *stop)
{
    const struct unit *unit = unit_of(attempt, 0);
    const int typed = march->how.combat ? NO_DISTANCE : march->how.distance;
    if (distance > 0 && typed > distance && stop->kind)
        return refuse(
            attempt->play->error, "distance",
            "[way-cut-short] %s{unit} can go only %s{#limit}\" that way, for %s{obstacle}.",
            NAME(unit), INCHES(distance), hindrance_text(&march->seeker, stop).text);
    /* Those who must move may spend the action in trying. */
    if (distance > SLACK || !stop->kind || (!distance && march->wheel) ||
        unit->confidence == FRENZIED || attempt->order->kind == ORDER_PURSUE)
        return true;
    if (stop->kind == BY_GROUND)
        return refuse(attempt->play->error, "terrain",
                      "[ground-closed] %s{unit} cannot go that way: %s{mover} cannot enter the "
                      "%s{terrain}%s.",
                      NAME(unit), mover_names[march->seeker.mover], stop->terrain->entry.name,
                      stop->terrain->cost[loosened(march->seeker.mover)] ? ". Form open order"
                                                                         : "");
    return refuse(attempt->play->error, "table",
                  "[way-blocked] %s{unit} cannot go that way: %s{obstacle} is in the way%s.",
                  NAME(unit), hindrance_text(&march->seeker, stop).text,
                  stop->kind == BY_UNIT && are_enemies(unit, stop->unit) && distance != NO_ROOM
                      ? ", and only a charge goes within 1\" of an enemy"
                      : (stop->kind == BY_BANK ? ", and takes a plain move" : ""));
}

/* Whether a march advances or retires. One that gets nowhere is judged by the way that it tried. */
static enum heading heading_of(const struct march *march, const struct unit *nearest, int distance)
{
    if (!nearest)
        return march->seeker.unit->confidence == FRENZIED ? ADVANCE : AWAY;
    if (march->at_nearest || (march->seeker.unit->confidence == FRENZIED &&
                              is_way_closed(march->seeker.game, march->seeker.unit, nearest)))
        return ADVANCE;
    const struct point enemy = nearest->place.centre,
                       end = point_on(&march->ray, max_int(distance, INCH / 4));
    return distance_between(end, enemy) < distance_between(march->ray.from, enemy) ? ADVANCE : AWAY;
}

static void trim_path(struct path *path, int distance)
{
    for (int i = 0; i < path->legs; distance -= path->leg[i++].length) {
        if (path->leg[i].length < distance || path->leg[i].toll)
            continue;
        path->leg[i].length = distance;
        path->legs = i + (distance > 0 || !i);
        path->rest.length = 0;
    }
}

bool plan_march(struct attempt *attempt, struct march *march)
{
    const struct game *game = attempt->game;
    const struct unit *unit = unit_of(attempt, 0), *nearest = nearest_enemy(game, unit, NULL);
    struct move_order *how = &march->how;
    *how = attempt->order->move;
    how->combat |= attempt->order->kind == ORDER_PURSUE;
    how->distance = attempt->order->kind == ORDER_PURSUE ? NO_DISTANCE : how->distance;
    march->seeker = seeker_for(game, unit);
    march->seeker.overhang = is_beaten(unit) ? 2 * MAX_DISTANCE : march->seeker.overhang;
    if (attempt->order->kind == ORDER_MOVE && !is_beaten(unit))
        march->seeker.ways_out = ways_out(game, unit->side);
    march->seeker.unaware = true;
    march->seeker.gives_way = unit->confidence == ROUTED;
    march->wheel = 0;
    march->climbs_wall = false;
    march->stop = (struct hindrance){UNHINDERED};
    if (how->climb)
        return bad_input(attempt->play->error,
                         "[banks-are-measured] On a table the banks are measured: say where to, as "
                         "in `move %s{unit} to 30,12`.",
                         unit->name);
    if (!find_way(attempt, nearest, march) || !turn_to_way(attempt, march))
        return false;
    const int allowance =
        how->combat ? combat_move(combat_die(game->book, unit)) : pace_of(game->book, unit) * INCH;
    /* The umpire may force a longer move. */
    const int most = attempt->play->forced ? max_int(allowance, how->distance) : allowance;
    march->ray.length = min_int(march->ray.length, most);
    if (how->distance != NO_DISTANCE)
        march->ray.length = min_int(march->ray.length, how->distance);
    survey_ground(attempt, march);
    if (most && !pay_for_way(attempt, most > allowance ? MAX_DISTANCE * 9 : allowance, march))
        return false;
    march->ray.length = open_run(&march->seeker, &march->ray, &march->stop);
    struct hindrance stop = march->stop;
    const struct seeker seeker = seeker_at_end(march, allowance);
    const int distance = last_room(&seeker, &march->ray, march->ray.length, &stop);
    const struct box end = box_on(seeker.box, &march->ray, max_int(0, distance));
    attempt->course =
        (struct course){max_int(0, distance), distance == NO_ROOM ? unit->place : end, stop};
    if (!gets_anywhere(attempt, march, distance, &stop))
        return false;
    if (how->distance == NO_DISTANCE && !how->climb && !attempt->order->move.path.legs)
        trim_path(&how->path, max_int(0, distance));
    /* The rules take a move with no ground named, in a riverbed, for an attempt on the bank. */
    if (!how->path.legs && !how->climb)
        how->path.leg[how->path.legs++] = (struct leg){BARE_GROUND, 0, 1};
    how->heading = heading_of(march, nearest, distance);
    if (!how->cover && unit->confidence == BROKEN && !has(unit, T_AIRBORNE))
        how->cover = max_int(cover_in(spot_at(game->table, end.centre).shelter),
                             cover_in(wall_beside(game->table, &end)));
    return true;
}

/* Where a move that was planned to go so far ends, once hidden enemies count; or NO_ROOM. */
static int meet_hidden(struct attempt *attempt, struct seeker seeker, const struct ray *ray,
                       int distance, struct hindrance *stop)
{
    const struct unit *enemy = distance == NO_ROOM ? NULL : hidden_in_way(&seeker, ray, &distance);
    if (!enemy)
        return distance;
    come_upon(attempt, enemy);
    seeker.unaware = false;
    distance = last_room(&seeker, ray, distance, stop);
    *stop = (struct hindrance){BY_UNIT, enemy};
    return distance;
}

void end_march(struct attempt *attempt, const struct march *march, struct move_outcome *moved)
{
    struct unit *unit = unit_of(attempt, 0);
    struct hindrance stop = march->stop;
    if (!moved->passed)
        return;
    int distance = march->ray.length;
    if (march->how.combat && has_rest(&march->how.path))
        moved->distance = distance_paid(attempt->game->table, &march->ray, march->seeker.mover,
                                        &march->how.path, moved->allowance);
    if (march->how.combat && moved->distance < distance) {
        distance = moved->distance;
        stop.kind = UNHINDERED;
    }
    const struct seeker seeker =
        seeker_at_end(march, march->how.climb ? MAX_DISTANCE : moved->allowance);
    distance = last_room(&seeker, &march->ray, distance, &stop);
    distance = meet_hidden(attempt, seeker, &march->ray, distance, &stop);
    const struct box end = box_on(seeker.box, &march->ray, max_int(0, distance));
    const int wheeled = distance == NO_ROOM ? 0 : abs(turn_between(unit->place.facing, end.facing));
    if (march->wheel && wheeled)
        say(attempt->play, "wheels %d degrees %s, which costs %s\"", wheeled,
            march->wheel > 0 ? "right" : "left",
            INCHES(min_int(march->how.path.toll, moved->allowance)));
    /* The steps are for all who see the move, so they leave out a hidden friend. */
    if (stop.kind && !(stop.unit && has(stop.unit, T_HIDDEN) && same_side(stop.unit, unit)))
        say(attempt->play, "stopped by %s", hindrance_text(&march->seeker, &stop).text);
    attempt->stop = stop;
    moved->distance = max_int(0, distance);
    unit->cover = attempt->order->kind == ORDER_MOVE ? attempt->order->move.cover : NO_COVER;
    if (distance == NO_ROOM)
        return;
    put_on_table(attempt->game->table, unit, end);
    unit->escaped = has_reached(attempt->game->table, end.centre, seeker.ways_out);
    unit->away = unit->escaped ? LEFT_THE_TABLE : unit->away;
    if (unit->away)
        attempt->stop.kind = UNHINDERED;
}

bool wheel_unit(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const struct goal *goal = &attempt->order->goal;
    const struct unit *mark;
    if (!may_stir(attempt->play, unit) || !find_mark(attempt, &mark))
        return false;
    const struct ray ray = ray_between(unit->place.centre, mark ? mark->place.centre : goal->point);
    if (goal->kind != TO_FACING && !ray.length)
        return refuse(attempt->play->error, "table",
                      "[needs-facing] %s{unit} stands on that very point: give a facing.",
                      NAME(unit));
    unit->place.facing = goal->kind == TO_FACING
                             ? goal->facing
                             : turned(bearing_of(ray.way), goal->kind == FROM_UNIT ? 180 : 0);
    return true;
}
