/* `drill`: what a unit does next, by its condition and then by its doctrine. Most of what it tries
 * the rules may refuse, as in the wrong phase, and it then tries the next thing. */
#include "opponent/drill.h"
#include "game/baggage.h"
#include "game/march.h"
#include "rules/troops.h"

#define CALLS_RESERVE (14 * INCH) /* an enemy so near */

static bool support(struct actor *actor)
{
    return is_commander(actor->unit) ? command(actor) : rally_friend(actor) || hold(actor);
}

/* It waits until the enemy is near, a friend is beaten, or half the time is gone. */
static bool reserve(struct actor *actor)
{
    const struct game *game = actor->game;
    const int last = last_turn_of(game) ? last_turn_of(game) : 8;
    bool needed =
        2 * game->turn.number > last || (actor->foes && actor->foe->range < CALLS_RESERVE);
    EACH_UNIT (game, other)
        needed |= other->side == actor->unit->side && (is_beaten(other) || is_destroyed(other));
    if (!needed || (actor->unit->plan && has_plan(game, actor->unit)))
        return fire(actor) || rally_friend(actor) || tidy_up(actor);
    return closes_to_fight(game->book, actor->unit) ? assault(actor) : hold(actor);
}

static bool rushes_at(struct actor *actor, struct foe *foe)
{
    return actor->game->turn.phase <= PHASE_DECLARE &&
           look_at(actor, foe)->gap <= charge_reach(book_of(actor), actor->unit) &&
           try_charge(actor, foe);
}

/* If it cannot get at the nearest enemy, it charges whichever it can. */
static bool go_berserk(struct actor *actor)
{
    const struct unit *nearest = actor->placed ? nearest_enemy(actor->game, actor->unit, NULL)
                                 : actor->foes ? actor->foe->unit
                                               : NULL;
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++)
        if (foe->unit == nearest && rushes_at(actor, foe))
            return because(actor->go, "it is frenzied");
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++)
        if (foe->unit != nearest && rushes_at(actor, foe))
            return because(actor->go, "it is frenzied");
    if (!is_time_to_move(actor) || (actor->placed && !nearest))
        return false;
    if (actor->placed && is_way_closed(actor->game, actor->unit, nearest) &&
        try_march(actor, nearest->place.centre, nearest, 0))
        return because(actor->go, "it is frenzied, and seeks a way to the nearest enemy");
    order_to(actor->go, ORDER_MOVE, actor->unit->id, 0)->move =
        (struct move_order){NO_DISTANCE, .heading = ADVANCE};
    return give(actor->go) &&
           because(actor->go, "it is frenzied, and must go for the nearest enemy");
}

static bool give_ground(struct actor *actor)
{
    const struct unit *unit = actor->unit, *nearest = actor->foes ? actor->foe->unit : NULL;
    if (unit->confidence == ROUTED)
        return (actor->placed && try_plain(actor, ORDER_SURRENDER) &&
                because(actor->go, "it is cut off")) ||
               (is_time_to_move(actor) && try_retire(actor, nearest) &&
                because(actor->go, "it is routed"));
    if (is_time_to_move(actor) && nearest && actor->foe->range < 20 * INCH &&
        !cover_at_hand(unit) && try_retire(actor, nearest))
        return because(actor->go, "it is broken, and would rout if charged");
    return fire(actor) || tidy_up(actor);
}

/* A joined formation would make too long a line. */
static bool reform(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    enum formation usual =
        closes_to_fight(book_of(actor), unit) && !has(unit, T_MOUNTED) ? MASS : LINE;
    if (has(unit, T_IRREGULAR) && usual == LINE)
        usual = OPEN;
    if (has(unit, T_GROUP) && usual == LINE)
        usual = SQUARE;
    return (try_formation(actor, usual) || try_formation(actor, OPEN)) &&
           because(actor->go, "it is disorganized");
}

static bool fetch_guns(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!actor->placed || !unit->left.half_width || threat_to(actor))
        return false;
    return (try_plain(actor, ORDER_RETAKE) && because(actor->go, "the enemy has gone")) ||
           march(actor, unit->left.centre, NULL, 0, "to get back to its guns");
}

static bool is_declared_charge(struct actor *actor)
{
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++)
        if (foe->unit->id == actor->act.declared)
            return try_charge(actor, foe) && because(actor->go, "as it declared");
    return false;
}

static bool act(struct actor *actor)
{
    static bool (*const doctrines[])(struct actor *) = {
        [HOLD] = hold,   [ASSAULT] = assault, [SKIRMISH] = skirmish,
        [FLANK] = flank, [SUPPORT] = support, [RESERVE] = reserve};
    const struct unit *unit = actor->unit;
    const bool moves = is_time_to_move(actor);
    if (!actor->game->turn.phase && actor->act.actions >= ACTIONS)
        return fire(actor);
    if (rally_itself(actor, actor->act.fired ? STEADY : SHAKEN))
        return true;
    if (unit->suppression || has(unit, T_PANICKED))
        return moves && try_plain(actor, ORDER_RECOVER) &&
               because(actor->go, "it is %s", has(unit, T_PANICKED) ? "panicked" : "suppressed");
    if (actor->act.declared)
        return actor->game->turn.phase == PHASE_MELEE && is_declared_charge(actor);
    if (unit->confidence == FRENZIED)
        return go_berserk(actor);
    if (is_beaten(unit))
        return give_ground(actor);
    if (moves && unit->formation == DISORGANIZED && reform(actor))
        return true;
    if (moves && has(unit, T_GUNS_LEFT) && fetch_guns(actor))
        return true;
    if (moves && is_flyer(unit) && !has(unit, T_AIRBORNE) && actor->doctrine != HOLD &&
        try_plain(actor, ORDER_FLY))
        return so_as(actor->go, "to go faster, and over everything");
    if (moves && is_machine(unit) && has(unit, T_GUNS_OUT) && tidy_up(actor))
        return true;
    if (!unit->doctrine && make_off(actor))
        return true;
    if (is_baggage(book_of(actor), unit))
        return false;
    if (moves && take_baggage(actor))
        return true;
    if (doctrines[must_stay(actor) ? HOLD : actor->doctrine](actor))
        return true;
    if (is_machine(unit) && !actor->game->turn.phase && actor->foes && !actor->act.actions &&
        best_quarry(actor) && charge_home(actor, best_quarry(actor)))
        return true;
    if (actor->game->turn.phase && actor->game->turn.phase < PHASE_HELD_FIRE &&
        is_time_to_fire(actor) && !actor->act.fired && !actor->act.held &&
        reach_of_fire(book_of(actor), unit) && !hauls_guns(book_of(actor), unit) &&
        try_plain(actor, ORDER_HOLD))
        return because(actor->go, "nothing is in reach yet");
    return rally_friend(actor);
}

static bool begin(struct go *go, const struct unit *unit, struct body *body, struct actor *actor)
{
    if (has(unit, T_GROUP) && !muster(go->game, unit, body, NULL))
        return false;
    actor->go = go;
    actor->game = go->game;
    actor->unit = has(unit, T_GROUP) ? &body->unit : unit;
    actor->act = activation_of(go->game, unit);
    actor->placed = !go->distance && is_placed(go->game, unit);
    actor->doctrine = doctrine_of(go->game, actor->unit);
    actor->orders = orders_for(go, unit->side);
    actor->mark = mark_of(go->game, unit);
    find_foes(actor);
    return actor->unit->count;
}

bool drill(struct go *go, const struct unit *unit)
{
    struct body body;
    struct actor actor;
    if (!begin(go, unit, &body, &actor))
        return false;
    go->idle = actor.foes ? NULL : "it knows of no enemy";
    return act(&actor);
}

/* Those who came to attack follow up, and fight again if they catch anyone. */
static bool follow_up(struct go *go, const struct unit *unit)
{
    struct body body;
    struct actor actor;
    if (!begin(go, unit, &body, &actor) || !actor.foes)
        return false;
    const struct unit *enemy = actor.foe->unit;
    if (!unit->follow) {
        order_to(go, ORDER_MELEE, unit->id, enemy->id)->charge =
            (struct charge_order){{NO_DISTANCE}};
        return actor.placed && !look_at(&actor, actor.foe)->gap && give(go) &&
               because(go, "it has caught them");
    }
    if (actor.unit->confidence != FRENZIED &&
        !(closes_to_fight(go->game->book, actor.unit) && actor.foe->range < 12 * INCH))
        return false;
    order_to(go, ORDER_PURSUE, unit->id, 0)->move = (struct move_order){NO_DISTANCE};
    return give(go) && so_as(go, "to follow up its victory");
}

bool interject(struct go *go, const struct unit *unit)
{
    const struct game *game = go->game;
    const int had = unit->act.turn == game->turn.number ? unit->act.had : 0;
    if (has(unit, T_PANIC_DUE) && give_plain(go, ORDER_PANIC, unit->id, 0))
        return because(go, "its test is due");
    if (unit->colours_seen) {
        const bool fallen = unit->colours_seen & SEEN_FALLEN;
        struct order *order = order_to(go, ORDER_CONFIDENCE, unit->id, 0);
        order->test.situations = 0;
        order->test.threat = NO_TEST;
        if (give(go))
            return because(go, "it has seen the colours %s", fallen ? "fall" : "retire");
    }
    if ((had & (HAD_SIGHT_OF_RETREAT | HAD_SELF_RALLY)) == HAD_SIGHT_OF_RETREAT &&
        give_plain(go, ORDER_SELF_RALLY, unit->id, 0))
        return because(go, "it has seen the enemy fall back");
    return (unit->follow || had & HAD_PURSUIT) && had & HAD_MELEE && follow_up(go, unit);
}

/* One who would only stand and fire in his own go does so now, before the mover's friends come on.
 */
bool try_reaction(struct go *go, const struct unit *mover)
{
    struct body body;
    struct actor actor;
    EACH_UNIT (go->game, unit) {
        if (unit->side == mover->side || skill_for(go, unit->side) < DRILL || unit->suppression ||
            unit->gun_count || !is_placed(go->game, unit) ||
            range_between(unit, mover) > 12 * INCH || !is_waiting(go->game, unit) ||
            activation_of(go->game, unit).actions ||
            !(unit->formation == SQUARE || lines_a_wall(unit)) || !begin(go, unit, &body, &actor) ||
            actor.doctrine != HOLD)
            continue;
        struct foe *target = best_target(&actor, reach_of_fire(go->game->book, actor.unit));
        if (target && target->unit == mover && try_fire(&actor, ORDER_REACT, target))
            return because(go, "they are coming on at the double");
    }
    return false;
}
