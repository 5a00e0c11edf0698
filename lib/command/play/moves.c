/* The replies of orders that move a unit or change how it stands. */
#include "command/play/play.h"
#include "command/unit_record.h"
#include "game/spend.h"
#include "game/turn.h"
#include "rules/troops.h"

static const char *bound_heading(const struct unit *unit)
{
    if (unit->confidence == FRENZIED)
        return ", at the nearest enemy";
    if (unit->confidence == ROUTED)
        return ", away from the enemy";
    if (unit->confidence == BROKEN)
        return ", to cover or away";
    return unit->formation == DISORGANIZED ? ", straight and not toward the enemy" : "";
}

static bool may_shelter_in(struct call *call, const struct unit *unit, const struct unit *other)
{
    struct play quiet = quietly(&call->play);
    return same_side(unit, other) && !is_solid(unit) && !has(unit, T_MOUNTED) &&
           has(other, T_GROUP) && other->formation == SQUARE && !has(other, T_HIDDEN) &&
           fit_to_act(&quiet, unit, TO_REORGANISE);
}

/* A unit that was in the way has a sentence of its own, since it may be its side's secret. */
static void tell_march(struct call *call, const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    const struct hindrance *stop = &attempt->stop;
    const struct seeker seeker = {.unit = unit};
    const bool names_unit = stop->kind && stop->unit;
    const int about[] = {unit->id, names_unit ? stop->unit->id : 0};
    add_summary(call, "[moved] %s{unit}: moved %s{#distance}\".", NAME(unit),
                INCHES(attempt->outcome->value[M_DISTANCE]));
    if (stop->kind)
        add_event(call, (struct event_heading){EVENT_SUMMARY, EVERYONE, 1 + names_unit, about},
                  "[stopped] %s{unit}: stopped by %s{by}.", NAME(unit),
                  hindrance_text(&seeker, stop).text);
    if (names_unit && stop->kind == BY_UNIT && may_shelter_in(call, unit, stop->unit))
        add_notice_of(call, unit, "[may-enter] `join %s %s`{cure} takes it inside.", unit->name,
                      stop->unit->name);
}

void tell_move(struct call *call, const struct attempt *attempt)
{
    static const char *const climbs[] = {[CLIMB_ACROSS] = "across the riverbed",
                                         [CLIMB_INTO] = "down the bank",
                                         [CLIMB_OUT] = "up the bank"};
    const struct move_order *move = &attempt->order->move;
    const struct unit *unit = unit_of(attempt, 0);
    if (!attempt->outcome->value[M_PASSED])
        add_summary(call, "[will-not-move] %s{unit} will not move: the action is lost.",
                    NAME(unit));
    else if (is_placed(call->game, unit) && !attempt->outcome->value[M_DISTANCE] &&
             !attempt->stop.kind &&
             unit->place.facing != unit_before(&call->request, 0)->place.facing)
        add_summary(call, "[wheeled] %s{unit}: wheeled, which took the whole move.", NAME(unit));
    else if (is_placed(call->game, unit))
        tell_march(call, attempt);
    else if (move->climb)
        add_summary(call, "[climbed] %s{unit}: moved %s.", NAME(unit), climbs[move->climb]);
    else
        add_summary(call, "[moved] %s{unit}: moved %s{#distance}\"%s%s%s.", NAME(unit),
                    INCHES(attempt->outcome->value[M_DISTANCE]),
                    attempt->order->units > 1 ? phrase(" after %s", NAME(unit_of(attempt, 1))).text
                                              : bound_heading(unit),
                    move->cover ? ", into " : "", move->cover ? cover_names[move->cover] : "");
}

void tell_withdraw(struct call *call, const struct attempt *attempt)
{
    add_summary(call, "[fell-back] %s{unit}: fell back %s{#distance}\".", NAME(unit_of(attempt, 0)),
                INCHES(attempt->outcome->value[M_DISTANCE]));
}

void tell_down(struct call *call, const struct attempt *attempt)
{
    add_summary(call, "[goes-to-ground] %s{unit}: %s.", NAME(unit_of(attempt, 0)),
                attempt->outcome->value[M_PASSED] ? "in position"
                                                  : "not in position; the action is lost");
}

void tell_reorganise(struct call *call, const struct attempt *attempt)
{
    if (!*change_text(unit_before(&call->request, 0), unit_of(attempt, 0)).text)
        add_summary(call, "[reorganised] %s{unit}: %s.", NAME(unit_of(attempt, 0)),
                    attempt->order->goal.kind ? "wheeled" : "reorganised");
}

void tell_posture(struct call *call, const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    const enum order_kind kind = attempt->order->kind;
    const int holders = fit(unit) - free_hands(call->play.book, unit);
    if (kind == ORDER_UP)
        add_summary(call, "[gets-up] %s{unit}: no longer in position.", NAME(unit));
    else if (kind == ORDER_MOUNT || kind == ORDER_DISMOUNT)
        add_summary(call, "[mounting] %s{unit}: %s{how}%s (extension).", NAME(unit),
                    kind == ORDER_MOUNT ? "mounted" : "dismounted",
                    holders ? phrase(", with %d holding the horses", holders).text : "");
    else if (kind == ORDER_UNLIMBER && attempt->turn.phase && unit->act.held & SHOT_GUNS)
        add_summary(call, "[unlimbered-free] %s{unit}: unlimbered free, and may fire in phase 7.",
                    NAME(unit));
    else
        add_summary(call, "[limbering] %s{unit}: %slimbered (extension).", NAME(unit),
                    kind == ORDER_LIMBER ? "" : "un");
}

void tell_flight(struct call *call, const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    if (has(unit, T_AIRBORNE))
        add_summary(call, "[airborne] %s{unit}: airborne (extension).", NAME(unit));
}

void tell_hiding(struct call *call, const struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    if (has(unit, T_HIDDEN))
        add_summary(call, "[hidden] %s{unit} is hidden%s%s{area}.", NAME(unit),
                    *unit->area ? " in " : "", unit->area);
    else
        add_summary(call, "[seen] %s{unit} is seen.", NAME(unit));
}
