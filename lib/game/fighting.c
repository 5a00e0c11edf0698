/* Orders to close with the enemy, and what follows a fight. */
#include "game/action.h"
#include "game/aftermath.h"
#include "game/bearings.h"
#include "game/deeds.h"
#include "game/initiative.h"
#include "game/march.h"
#include "game/phases.h"
#include "rules/machine.h"

#define SURRENDERS_WITHIN (12 * INCH)

static int whole_id(const struct unit *unit)
{
    return unit->joined ? unit->joined : unit->id;
}

bool check_enemies(struct deed *deed, bool friendly_fire)
{
    const struct order *order = deed->order;
    const struct unit *target = unit_of(deed, order->actors);
    struct play *play = deed->play;
    for (int i = 0; i < order->units; i++)
        for (int j = 0; j < i; j++)
            if (unit_of(deed, i)->id && whole_id(unit_of(deed, i)) == whole_id(unit_of(deed, j)))
                return refuse(play->error, "sides",
                              i == order->actors ? "%s cannot attack itself."
                                                 : "%s is named twice.",
                              NAME(unit_of(deed, i)));
    for (int i = 0; i < order->actors && !friendly_fire; i++)
        if (same_side(unit_of(deed, i), target) &&
            forbid(play, "sides", "%s is on the same side%s.", NAME(target),
                   is_fire(order->kind) ? ": add `friendly-fire` if you mean it" : ""))
            return false;
    return !(has(target, T_HIDDEN) &&
             forbid(play, "hidden", "%s is hidden: `reveal` it when it is seen.", NAME(target)));
}

static bool face_the_enemy(struct deed *deed)
{
    action_of(deed->game, deed->order, deed->body, &deed->action);
    deed->meeting.actor = unit_of(deed, 0)->id;
    deed->meeting.target = unit_of(deed, deed->order->actors)->id;
    return check_enemies(deed, false) &&
           take_bearings(deed->game, deed->play, deed->order, &deed->action);
}

/* An enemy who was only described has no id. */
static int opponent(const struct unit *unit)
{
    return unit->id ? unit->id : MAX_UNITS + 1;
}

/* An attacker has had its melee, but may go on with one that neither side has won. */
static void note_melee(struct deed *deed, struct unit *attacker)
{
    struct unit *defender = unit_of(deed, deed->order->actors);
    const bool undecided = deed->outcome->charge.winner == NO_WINNER;
    if (!deed->turn.number)
        return;
    attacker->act.had = (attacker->act.had | HAD_MELEE) & ~HAD_PURSUIT;
    attacker->act.locked_with = undecided ? opponent(defender) : 0;
    defender->act.locked_with = undecided ? opponent(attacker) : 0;
}

bool deed_melee(struct deed *deed)
{
    struct play *play = deed->play;
    struct unit *attacker = unit_of(deed, 0);
    const struct activation *act = &attacker->act;
    const bool goes_on = act->had & HAD_PURSUIT || act->locked_with == opponent(unit_of(deed, 1));
    struct cost cost = {TO_FIGHT, !goes_on && rule(play, R_MELEE_COST) ? ACTIONS : 0};
    if (!face_the_enemy(deed))
        return false;
    if (deed->turn.number && attacker->id && attacker->confidence == ROUTED &&
        forbid(play, "confidence", "%s is routed, and does not attack.", NAME(attacker)))
        return false;
    if ((!goes_on && !spend_once(deed, attacker, HAD_MELEE, "begun a melee")) ||
        !spend(deed, attacker, &cost) || !roll_action(play, &deed->action, deed->outcome))
        return false;
    note_melee(deed, attacker);
    return true;
}

bool deed_declare(struct deed *deed)
{
    struct charge_plan plan;
    action_of(deed->game, deed->order, deed->body, &deed->action);
    deed->action.charge.range[0] = 0;
    return check_enemies(deed, false) && declare_charge(deed, unit_of(deed, 0), unit_of(deed, 1)) &&
           take_bearings(deed->game, deed->play, deed->order, &deed->action) &&
           plan_charge(deed->play, unit_of(deed, 0), unit_of(deed, 1), &deed->action.charge, 0,
                       &plan);
}

static bool pay_for_charge(struct deed *deed)
{
    const struct order *order = deed->order;
    struct charge_order *charge = &deed->action.charge;
    struct unit *defender = unit_of(deed, order->actors), *third = unit_of(deed, order->units - 1);
    for (int i = 0; i < order->actors; i++) {
        struct cost cost = {TO_CHARGE, ACTIONS, .target = defender->id, .partner = i > 0};
        if (!spend(deed, unit_of(deed, i), &cost))
            return false;
        charge->half |= cost.half;
    }
    if (charge->withdraws && !spend_once(deed, defender, HAD_WITHDRAWAL, "withdrawn"))
        return false;
    if (third == defender)
        return true;
    if (same_side(third, unit_of(deed, 0)))
        return refuse(deed->play->error, "sides",
                      "%s is on the chargers' side, so it does not react.", NAME(third));
    return spend_on_reaction(deed, third, unit_of(deed, 0), true);
}

static void note_fire(const struct deed *deed, struct body *defender)
{
    defender->unit.act.fired = SHOT_ANY;
    for (int i = 0; i < defender->parts; i++) {
        defender->part[i]->act = activation_of(deed->game, defender->part[i]);
        defender->part[i]->act.fired = SHOT_ANY;
    }
}

static bool charge(struct deed *deed)
{
    const struct charge_outcome *outcome = &deed->outcome->charge;
    if (!pay_for_charge(deed) || !roll_action(deed->play, &deed->action, deed->outcome))
        return false;
    if (deed->turn.phase && outcome->defender_fired)
        note_fire(deed, target_of(&deed->action));
    for (int i = 0; outcome->result == MELEE && i < deed->order->actors; i++)
        if (outcome->arrived & BIT(i))
            note_melee(deed, unit_of(deed, i));
    deed->meeting.target_fired = outcome->fired_on;
    deed->meeting.range =
        outcome->result == BALKED || outcome->result == REPULSED
            ? deed->action.charge.range[0] - outcome->advance[0] + outcome->back[0]
            : outcome->gap[0];
    return true;
}

bool deed_charge(struct deed *deed)
{
    return face_the_enemy(deed) && charge(deed);
}

/* The charge is rolled at once, since whose turn it is hangs on it. */
bool deed_steal(struct deed *deed)
{
    const struct turn before = deed->turn;
    if (!face_the_enemy(deed) || !steal_initiative(deed, unit_of(deed, 0)))
        return false;
    /* For the charge itself it is the thief's time to move. */
    deed->turn.phase = before.phase ? PHASE_OFFENSIVE_MOVE : ALTERNATING;
    for (int i = 0; before.phase && i < deed->order->actors; i++)
        unit_of(deed, i)->act.declared = max_int(1, deed->meeting.target);
    if (!charge(deed))
        return false;
    const enum charge_result result = deed->outcome->charge.result;
    deed->turn.phase = before.phase;
    if (result == BALKED || (result != FLED && result != MELEE && rule(deed->play, R_FAILED_STEAL)))
        deed->turn = before;
    return true;
}

bool deed_stand(struct deed *deed)
{
    struct play *play = deed->play;
    const struct unit *unit = unit_of(deed, 0), *enemy = unit_of(deed, 1);
    if (!check_enemies(deed, false) || !may_melee(unit, play->error) ||
        !may_melee(enemy, play->error))
        return false;
    struct aspect aspect = aspect_of(enemy, unit);
    if (are_placed(deed->game, enemy, unit)) {
        const struct sighting sighting = sighting_of(deed->game, enemy, unit);
        aspect = aspect_seen(&sighting, enemy, unit);
    }
    const struct stand_outcome stood = roll_stand(play, enemy, deed->body, aspect);
    unit_of(deed, 0)->act.had |= deed->turn.number ? HAD_STAND : 0;
    measure(deed->outcome, M_PASSED, stood.passed);
    deed->outcome->charge.defender_back = stood.back;
    return true;
}

bool deed_pursue(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    struct move_outcome moved;
    struct march march;
    const bool measured = is_placed(deed->game, unit);
    if (!may_melee(unit, deed->play->error) ||
        (deed->order->units > 1 && !check_enemies(deed, false)) || !may_stir(deed->play, unit) ||
        (rule(deed->play, R_PURSUE_ONCE) &&
         !spend_once(deed, unit, HAD_FOLLOWED, "followed through (pursue-once)")) ||
        (measured && !plan_march(deed, &march)) ||
        !follow_through(deed->play, unit, measured ? &march.how.path : &deed->order->move.path,
                        &moved))
        return false;
    if (measured)
        end_march(deed, &march, &moved);
    unit->act.had |= moved.passed && deed->turn.number ? HAD_PURSUIT : 0;
    measure(deed->outcome, M_PASSED, moved.passed);
    measure(deed->outcome, M_DISTANCE, moved.distance);
    return true;
}

/* Returns how many of them there were. */
static int give_up(struct deed *deed, enum figure_state from)
{
    struct body *body = deed->body;
    int count = 0;
    for (int i = 0; i < body->unit.count; i++) {
        if (body->unit.figure[i].state < from || body->unit.figure[i].state > STABILISED)
            continue;
        set_state(&body->unit, i, CAPTURED);
        count++;
    }
    scatter(deed->play, &body->unit, body->part, body->parts, true);
    settle_machine(&body->unit);
    return count;
}

/* On a table, the captor is the nearest enemy unless one is named. */
static bool is_cornered(struct deed *deed, const struct unit *unit, const struct unit *captor)
{
    const struct game *game = deed->game;
    if (!is_placed(game, unit))
        return true;
    captor = captor && is_placed(game, captor) ? captor : nearest_enemy(game, unit, NULL);
    if ((!captor || gap_between(unit, captor) > SURRENDERS_WITHIN) &&
        forbid(deed->play, "confidence", "%s surrenders only to an enemy within %s\".", NAME(unit),
               INCHES(SURRENDERS_WITHIN)))
        return false;
    return is_cut_off(game, unit) ||
           !forbid(deed->play, "confidence",
                   "%s is not cut off, and can still run: `move %s away`.", NAME(unit), unit->name);
}

bool deed_surrender(struct deed *deed)
{
    const struct unit *unit = unit_of(deed, 0);
    const bool has_captor = deed->order->units > 1;
    if ((has_captor && !check_enemies(deed, false)) || !may_melee(unit, deed->play->error) ||
        (unit->confidence != ROUTED &&
         forbid(deed->play, "confidence", "Only routed troops surrender, and %s is %s.", NAME(unit),
                confidence_names[unit->confidence])) ||
        !is_cornered(deed, unit, has_captor ? unit_of(deed, 1) : NULL))
        return false;
    const int prisoners = give_up(deed, FIT);
    if (has_captor)
        unit_of(deed, 1)->prisoners += prisoners;
    return true;
}

bool deed_abandon(struct deed *deed)
{
    if (!give_up(deed, UNTREATED))
        return refuse(deed->play->error, "wounded", "%s has no wounded to leave.",
                      NAME(unit_of(deed, 0)));
    set_trait(unit_of(deed, 0), T_LEFT_WOUNDED, true);
    return true;
}
