/* How a charger comes to its place, so as to be there with the rest when they are due. */
#include "game/march.h"
#include "opponent/actor.h"

#define WIDEST_ARC 44        /* in degrees round its mark, of one leg of its way */
#define CREEP (3 * INCH / 2) /* the least that it gains in a turn */

#define UNHURRIED PER_CENT(55) /* of its march */
#define NEAR_ITS_PLACE 11      /* degrees */
#define WAITS_AT (8 * INCH)    /* from its mark */
#define SOON 3                 /* turns */

/* Its mark, unless that has been beaten since and there is another to go for. */
static struct foe *quarry_of(struct actor *actor)
{
    struct foe *mark = marked_foe(actor);
    if (mark && mark->heart < BROKEN)
        return mark;
    EACH_FOE (actor, foe)
        if (foe->heart < BROKEN && can_get_at(actor->game, actor->unit, foe->unit))
            return foe;
    return mark || actor->placed || !actor->foes ? mark : actor->foe;
}

static bool is_in_way_of_reserve(const struct actor *actor)
{
    EACH_UNIT (actor->game, other)
        if (other->away > 0 && other->side == actor->unit->side && other->place.half_width &&
            may_be_within(actor->unit, other, 0) &&
            boxes_overlap(&actor->unit->place, &other->place))
            return true;
    return false;
}

/* Whether it could lose this turn, and still cover a way by the time that it is due. */
static bool has_time_in_hand(const struct actor *actor, int way)
{
    const int turns = actor->task.due - actor->game->turn.number - 1;
    const int march = part_of(turn_march(book_of(actor), actor->unit), UNHURRIED);
    return turns > 0 && way <= turns * march && !has(actor->unit, T_HIDDEN) &&
           !is_in_way_of_reserve(actor);
}

/* A flank, or else a side on which the enemy's wall does not cover him. */
static bool is_weak_side(const struct sighting *sighting, const struct unit *enemy)
{
    return lines_a_wall(enemy) ? cover_in(sighting->shelter) < HARD_COVER
                               : sighting->aspect != IN_FRONT;
}

/* Whether it could charge from here, if it faced that way. Until it is nearly due, it must be at
 * its own place too, so as to leave the others theirs. */
static bool is_in_place(struct actor *actor, struct foe *quarry)
{
    const struct sighting *sighting = look_at(actor, quarry);
    const struct unit *unit = actor->unit, *enemy = quarry->unit;
    const int bearing = bearing_of(ray_between(enemy->place.centre, unit->place.centre).way);
    const bool planned = enemy->id == actor->task.mark && actor->task.approach;
    const bool last_action = actor->act.actions && actor->task.due <= actor->game->turn.number + 1;
    if (sighting->gap > part_of(charge_reach(book_of(actor), unit), IN_REACH) || !sighting->sight)
        return false;
    if (planned && actor->task.kind == TASK_FLANK
            ? !is_weak_side(sighting, enemy)
            : planned && !last_action &&
                  abs(turn_between(bearing, actor->task.approach)) > NEAR_ITS_PLACE)
        return false;
    return has_lane(actor->game, unit, enemy, &(struct path){0});
}

/* To a place that is far round the enemy, it goes by the outside, behind its friends. */
static struct point way_to_place(const struct actor *actor, const struct unit *enemy)
{
    const struct unit *unit = actor->unit;
    const struct point place = jumping_off(unit, enemy, actor->task.approach);
    struct ray ray = ray_between(enemy->place.centre, unit->place.centre);
    const int bearing = bearing_of(ray.way), round = turn_between(bearing, actor->task.approach);
    const int radius = distance_between(place, enemy->place.centre);
    if (abs(round) <= WIDEST_ARC + (ray.length > 2 * radius) * 30)
        return place;
    ray.way = way_of(turned(bearing, round > 0 ? WIDEST_ARC : -WIDEST_ARC));
    struct box box = unit->place;
    box.centre = point_on(&ray, clamp(ray.length - 3 * INCH, radius, radius + 2 * box.half_depth));
    return pulled_onto(actor->game->table, box).centre;
}

static bool has_partners(const struct actor *actor)
{
    EACH_UNIT (actor->game, other)
        if (other->id != actor->unit->id && same_side(other, actor->unit) &&
            is_assault(other->task.kind) && other->task.mark == actor->task.mark &&
            !is_beaten(other) && is_alive(actor->game, other))
            return true;
    return false;
}

/* It is asked only if a reason will be given. */
static const char *what_it_awaits(const struct actor *actor)
{
    return actor->go->why && has_partners(actor) ? "it is waiting for the others"
                                                 : "it is biding its time";
}

static bool wait_in_place(struct actor *actor, struct foe *quarry)
{
    struct go *go = actor->go;
    const struct unit *enemy = quarry->unit;
    if (quarry->sighting.arc)
        return try_facing(actor, enemy) && so_as(go, "to be able to charge %s", MENTION(go, enemy));
    const int spare = quarry->sighting.gap - WAITS_AT;
    const bool soon = actor->task.due <= actor->game->turn.number + 1;
    const int most = soon && spare > CREEP ? spare : actor->act.moves ? 0 : CREEP;
    const struct stride stride = stride_to(actor, enemy->place.centre, most, KEEPS_CLEAR);
    go->idle = what_it_awaits(actor);
    return stride.kind == MOVES && take_stride(actor, &stride) &&
           so_as(go,
                 most > CREEP ? "to close with %s" : "to edge up on %s until it is time to charge",
                 MENTION(go, enemy));
}

/* A wheel costs a mass half a turn, which its own place is not worth if it can come on as it is. */
static bool may_go_straight(struct actor *actor, struct foe *quarry)
{
    const struct sighting *sighting = look_at(actor, quarry);
    return actor->task.kind != TASK_FLANK && sighting->sight && !sighting->arc &&
           actor->task.due <= actor->game->turn.number + SOON;
}

/* Open order passes through friends, and through gaps. */
static bool open_out(struct actor *actor, struct foe *quarry)
{
    return is_formed(actor->unit) && !has(actor->unit, T_GROUP) && !actor->act.actions &&
           look_at(actor, quarry)->gap > 2 * KEEPS_CLEAR && try_formation(actor, OPEN) &&
           so_as(actor->go, "to get past what is in its way");
}

/* It comes on a little in each turn, but not out of ground that hides it from the enemy's fire. */
static bool keep_back(struct actor *actor, struct foe *quarry, struct point goal)
{
    const struct stride stride = stride_to(actor, goal, actor->act.moves ? 0 : CREEP, KEEPS_CLEAR);
    struct unit there = *actor->unit;
    there.place = stride.end;
    actor->go->idle = what_it_awaits(actor);
    if (stride.kind == MOVES && quarry->sighting.blind &&
        has_sight(actor->game, &there, quarry->unit))
        return false;
    return take_stride(actor, &stride) && strode(actor, "to come up on %s in time for the charge",
                                                 MENTION(actor->go, quarry->unit));
}

static bool close_in(struct actor *actor, struct foe *quarry)
{
    struct go *go = actor->go;
    const struct unit *unit = actor->unit, *enemy = quarry->unit;
    if (!actor->placed)
        return try_heading(actor, ADVANCE) && so_as(go, "to close with %s", MENTION(go, enemy));
    if (is_in_place(actor, quarry))
        return wait_in_place(actor, quarry);
    const bool planned = enemy->id == actor->task.mark && actor->task.approach;
    const struct point place =
        planned ? jumping_off(unit, enemy, actor->task.approach) : enemy->place.centre;
    const bool direct = !planned || is_barred_from(actor->game, unit, place);
    if (!planned && enemy->id == actor->task.mark && quarry->sighting.screen &&
        same_side(quarry->sighting.screen, unit) &&
        may_be_within(unit, quarry->sighting.screen, 0) &&
        gap_between(unit, quarry->sighting.screen) < KEEPS_CLEAR) {
        go->idle = "it is waiting for room at the front";
        return false;
    }
    const struct point goal = direct ? enemy->place.centre : way_to_place(actor, enemy);
    if (!direct && same_point(goal, place) &&
        has_time_in_hand(actor, distance_between(unit->place.centre, place)))
        return keep_back(actor, quarry, goal);
    const int keeps_off = quarry->sighting.blind ? SURE_TO_SEE : KEEPS_CLEAR;
    struct stride stride = stride_to(actor, goal, MAX_DISTANCE, keeps_off);
    if (!direct && (!stride.kind || (stride.kind == WHEELS && may_go_straight(actor, quarry)))) {
        const struct stride straight =
            stride_to(actor, enemy->place.centre, MAX_DISTANCE, keeps_off);
        stride = !stride.kind || straight.kind == MOVES ? straight : stride;
    }
    go->idle = "its way is blocked";
    if (!take_stride(actor, &stride))
        return open_out(actor, quarry);
    return actor->task.kind == TASK_FLANK && !direct
               ? strode(actor, "to go round the flank of %s", MENTION(go, enemy))
           : abs(turn_between(stride.bearing,
                              bearing_of(ray_toward(&unit->place, enemy->place.centre).way))) > 60
               ? strode(actor, "to find a way round to %s", MENTION(go, enemy))
               : strode(actor, "to close with %s", MENTION(go, enemy));
}

bool assault(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (unit->formation == SQUARE && !has(unit, T_GROUP) && is_time_to_move(actor) &&
        try_formation(actor, LINE))
        return so_as(actor->go, "to attack");
    if (try_best_charge(actor, NULL))
        return true;
    struct foe *quarry = quarry_of(actor);
    const int reach = reach_of_fire(book_of(actor), unit);
    if (quarry && reach && quarry->range <= reach && !has(unit, T_HIDDEN) && fire(actor))
        return true;
    return quarry && is_time_to_move(actor) && close_in(actor, quarry);
}

/* With poor odds it comes on no further than it must, while there is room or help is on its way. If
 * it cannot get at the nearest enemy, it charges whichever it can. */
static bool rush(struct actor *actor, struct foe *nearest)
{
    const bool awaits_help =
        actor->task.mark == nearest->unit->id && actor->task.due > actor->game->turn.number;
    actor->task.kind = TASK_ASSAULT;
    actor->task.mark = nearest->unit->id;
    if (try_best_charge(actor, nearest))
        return true;
    const struct sighting *sighting = look_at(actor, nearest);
    const bool is_screened = actor->placed &&
                             sighting->gap <= charge_reach(book_of(actor), actor->unit) &&
                             !has_lane(actor->game, actor->unit, nearest->unit, &(struct path){0});
    if (actor->game->turn.phase > PHASE_DECLARE ||
        (!is_screened && (awaits_help || sighting->gap > KEEPS_OFF + INCH / 2)))
        return false;
    if (try_charge(actor, nearest))
        return true;
    EACH_FOE (actor, foe)
        if (foe != nearest &&
            look_at(actor, foe)->gap <= charge_reach(book_of(actor), actor->unit) &&
            try_charge(actor, foe))
            return true;
    return false;
}

static bool rage_on(struct actor *actor, struct foe *nearest)
{
    const int room =
        nearest && actor->placed ? look_at(actor, nearest)->gap - KEEPS_CLEAR : MAX_DISTANCE;
    if (room < INCH && actor->act.moves)
        return false;
    order_to(actor->go, ORDER_MOVE, actor->unit->id, 0)->move =
        (struct move_order){max_int(INCH / 2, room / GRAIN * GRAIN), .heading = ADVANCE};
    return (room < move_of(book_of(actor), actor->unit) * INCH && give(actor->go)) ||
           try_heading(actor, ADVANCE);
}

bool go_berserk(struct actor *actor)
{
    const struct unit *enemy = actor->placed ? nearest_enemy(actor->game, actor->unit, NULL)
                               : actor->foes ? actor->foe->unit
                                             : NULL;
    struct foe *nearest = NULL;
    EACH_FOE (actor, foe)
        nearest = foe->unit == enemy ? foe : nearest;
    if (nearest && rush(actor, nearest))
        return because(actor->go, "it is frenzied");
    if (!is_time_to_move(actor) || (!enemy && actor->act.moves))
        return false;
    if (enemy && actor->placed && is_way_closed(actor->game, actor->unit, enemy) &&
        try_march(actor, enemy->place.centre, 0))
        return because(actor->go, "it is frenzied, and seeks a way to the nearest enemy");
    return rage_on(actor, nearest) &&
           because(actor->go, "it is frenzied, and %s",
                   enemy ? "must go for the nearest enemy" : "will not stand still");
}
