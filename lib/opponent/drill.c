/* What a unit does next, by its condition and then by its task. Much of what it tries the rules may
 * refuse, as in the wrong phase, and it then tries the next thing. */
#include "opponent/drill.h"
#include "game/baggage.h"
#include "opponent/actor.h"
#include "rules/troops.h"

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

/* A joined formation would make too long a line. With no room to form, it only sorts itself out. */
static bool reform(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    enum formation usual =
        closes_to_fight(book_of(actor), unit) && !has(unit, T_MOUNTED) ? MASS : LINE;
    if (has(unit, T_IRREGULAR) && usual == LINE)
        usual = OPEN;
    if (has(unit, T_GROUP) && usual == LINE)
        usual = SQUARE;
    return (try_formation(actor, usual) || try_formation(actor, OPEN) ||
            try_formation(actor, DISORGANIZED)) &&
           because(actor->go, "it is disorganized");
}

static bool fetch_guns(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (!actor->placed || !unit->left.half_width || threat_to(actor))
        return false;
    return (try_plain(actor, ORDER_RETAKE) && because(actor->go, "the enemy has gone")) ||
           march(actor, unit->left.centre, 0, "to get back to its guns");
}

static bool make_declared_charge(struct actor *actor)
{
    actor->task.mark = actor->act.declared;
    return (actor->game->turn.phase == PHASE_MELEE ||
            actor->game->turn.phase == PHASE_OFFENSIVE_MOVE) &&
           marked_foe(actor) && try_charge(actor, marked_foe(actor)) &&
           because(actor->go, "as it declared");
}

static bool do_task(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (is_baggage(book_of(actor), unit))
        return actor->task.kind == TASK_ESCAPE ? make_off(actor) : improve_position(actor, false);
    switch (actor->task.kind) {
    case TASK_ASSAULT:
    case TASK_FLANK:
        return assault(actor);
    case TASK_SUPPORT:
        return command(actor);
    case TASK_ESCAPE:
        return make_off(actor) || fire(actor) || rally_friend(actor);
    case TASK_ESCORT:
        return escort(actor);
    case TASK_WITHDRAW:
        return withdraw(actor);
    case TASK_SEARCH:
        if (!actor->foes)
            return march(actor, actor->task.post, 0, "to look for the enemy");
        break;
    default:
        break;
    }
    return hauls_guns(book_of(actor), unit) && !has(unit, T_GROUP) ? serve_guns(actor)
                                                                   : fight_by_fire(actor);
}

static bool hold_fire(struct actor *actor)
{
    const int phase = actor->game->turn.phase;
    return phase && phase < PHASE_HELD_FIRE && is_time_to_fire(actor) && !actor->act.fired &&
           !actor->act.held && reach_of_fire(book_of(actor), actor->unit) &&
           !hauls_guns(book_of(actor), actor->unit) && try_plain(actor, ORDER_HOLD) &&
           because(actor->go, "nothing is in reach yet");
}

static bool act(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    const bool moves = is_time_to_move(actor);
    if (!actor->game->turn.phase && actor->act.actions >= ACTIONS)
        return fire(actor);
    if (actor->task.kind == TASK_WITHDRAW && !actor->task.due && withdraw(actor))
        return true;
    if (actor->act.fired && !is_machine(unit) && fire(actor))
        return true;
    if (rally_itself(actor, actor->act.fired ? STEADY : SHAKEN))
        return true;
    if (unit->suppression || has(unit, T_PANICKED))
        return moves && try_plain(actor, ORDER_RECOVER) &&
               because(actor->go, "it is %s", has(unit, T_PANICKED) ? "panicked" : "suppressed");
    if (actor->act.declared)
        return make_declared_charge(actor);
    if (unit->confidence == FRENZIED)
        return go_berserk(actor);
    if (is_beaten(unit))
        return give_ground(actor);
    if (moves && unit->formation == DISORGANIZED && reform(actor))
        return true;
    if (moves && has(unit, T_GUNS_LEFT) && fetch_guns(actor))
        return true;
    if (moves && is_flyer(unit) && !has(unit, T_AIRBORNE) && unit->doctrine != HOLD &&
        actor->task.kind != TASK_AMBUSH && try_plain(actor, ORDER_FLY))
        return so_as(actor->go, "to go faster, and over everything");
    if (moves && is_machine(unit) && has(unit, T_GUNS_OUT) && tidy_up(actor))
        return true;
    return (moves && take_baggage(actor)) || do_task(actor) || hold_fire(actor) ||
           rally_friend(actor);
}

bool drill(struct go *go, const struct unit *unit)
{
    struct body body;
    struct actor actor;
    forget_bodies(go->mind);
    if (!begin_actor(&actor, go, unit, &body))
        return false;
    go->idle = actor.foes ? NULL : "it knows of no enemy";
    return act(&actor);
}
