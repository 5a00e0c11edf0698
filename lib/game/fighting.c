/* Orders to close with the enemy, and what follows a fight. */
#include "game/action.h"
#include "game/aftermath.h"
#include "game/attempts.h"
#include "game/baggage.h"
#include "game/bearings.h"
#include "game/initiative.h"
#include "game/march.h"
#include "game/phases.h"
#include "rules/defeat.h"
#include "rules/machine.h"

bool check_enemies(struct attempt *attempt, bool friendly_fire)
{
    const struct order *order = attempt->order;
    const struct unit *target = unit_of(attempt, order->actors);
    struct play *play = attempt->play;
    for (int i = 0; i < order->units; i++)
        for (int j = 0; j < i; j++)
            if (unit_of(attempt, i)->id &&
                whole_id(unit_of(attempt, i)) == whole_id(unit_of(attempt, j)))
                return refuse(play->error, "sides",
                              i == order->actors ? "[attacks-itself] %s{unit} cannot attack itself."
                                                 : "[named-twice] %s{unit} is named twice.",
                              NAME(unit_of(attempt, i)));
    for (int i = 0; i < order->actors && !friendly_fire; i++)
        if (same_side(unit_of(attempt, i), target) &&
            forbid(play, "sides", "[same-side] %s{target} is on the same side%s.", NAME(target),
                   is_fire(order->kind) ? ": add `friendly-fire` if you mean it" : ""))
            return false;
    return !(has(target, T_HIDDEN) &&
             forbid(play, "hidden",
                    "[target-hidden] %s{target} is hidden: `reveal` it when it is seen.",
                    NAME(target)));
}

/* Baggage attacks nobody, and only the frenzied go past an escort to attack it. */
static bool may_close(struct attempt *attempt)
{
    const struct unit *target = unit_of(attempt, attempt->order->actors);
    for (int i = 0; i < attempt->order->actors; i++)
        if (!is_troops(attempt->play, unit_of(attempt, i), "attack") ||
            (unit_of(attempt, i)->confidence != FRENZIED &&
             !is_unescorted(attempt->game, attempt->play, target)))
            return false;
    return true;
}

static bool face_the_enemy(struct attempt *attempt)
{
    action_of(attempt->game, attempt->order, attempt->body, &attempt->action);
    attempt->meeting.actor = unit_of(attempt, 0)->id;
    attempt->meeting.target = unit_of(attempt, attempt->order->actors)->id;
    return check_enemies(attempt, false) && may_close(attempt) &&
           measure_action(attempt->game, attempt->play, attempt->order, &attempt->action);
}

/* What `locked_with` holds for an enemy, who has no id if he was only described. */
static int opponent(const struct unit *unit)
{
    return unit->id ? unit->id : MAX_UNITS + 1;
}

/* An attacker has had its melee, but may go on with one that neither side has won. */
static void note_melee(struct attempt *attempt, struct unit *attacker)
{
    struct unit *defender = unit_of(attempt, attempt->order->actors);
    const bool undecided = attempt->outcome->charge.winner == NO_WINNER;
    if (!attempt->turn.number)
        return;
    attacker->act.had = (attacker->act.had | HAD_MELEE) & ~HAD_PURSUIT;
    attacker->act.locked_with = undecided ? opponent(defender) : 0;
    defender->act.locked_with = undecided ? opponent(attacker) : 0;
}

bool attempt_melee(struct attempt *attempt)
{
    struct play *play = attempt->play;
    struct unit *attacker = unit_of(attempt, 0);
    const struct activation *act = &attacker->act;
    const bool goes_on =
        act->had & HAD_PURSUIT || act->locked_with == opponent(unit_of(attempt, 1));
    struct cost cost = {TO_FIGHT, !goes_on && rule(play, R_MELEE_COST) ? ACTIONS : 0};
    if (!face_the_enemy(attempt))
        return false;
    if (attempt->turn.number && attacker->id && attacker->confidence == ROUTED &&
        forbid(play, "confidence",
               "[routed-cannot-attack] %s{unit} is routed, and does not attack.", NAME(attacker)))
        return false;
    if ((!goes_on && !spend_once(attempt, attacker, HAD_MELEE, "begun a melee")) ||
        !spend(attempt, attacker, &cost) || !roll_action(play, &attempt->action, attempt->outcome))
        return false;
    note_melee(attempt, attacker);
    return true;
}

/* A melee that neither side has won goes on wherever they stand. */
int furthest_melee(const struct game *game, const struct unit *unit)
{
    return activation_of(game, unit).locked_with ? MAX_DISTANCE : IN_CONTACT;
}

/* The most that two combat moves could cover. A frenzied square charges as a line. */
int furthest_rush(const struct game *game, const struct unit *unit)
{
    struct unit line = *unit;
    line.formation = unit->formation == SQUARE ? LINE : unit->formation;
    const int die = max_int(combat_die(game->book, unit), combat_die(game->book, &line));
    return 2 * combat_move(max_int(1, die));
}

int furthest_declaration(const struct game *game, const struct unit *unit)
{
    return game->turn.phase == PHASE_DECLARE ? furthest_rush(game, unit) : NO_REACH;
}

int furthest_charge(const struct game *game, const struct unit *unit)
{
    return may_spend(game, unit, (struct cost){TO_CHARGE}) ? furthest_rush(game, unit) : NO_REACH;
}

bool attempt_declare(struct attempt *attempt)
{
    struct charge_plan plan;
    action_of(attempt->game, attempt->order, attempt->body, &attempt->action);
    attempt->action.charge.range[0] = 0;
    return check_enemies(attempt, false) && may_close(attempt) &&
           declare_charge(attempt, unit_of(attempt, 0), unit_of(attempt, 1)) &&
           has_taken_tests(attempt, unit_of(attempt, 0)) &&
           take_bearings(attempt->game, attempt->play, attempt->order, &attempt->action) &&
           plan_charge(attempt->play, unit_of(attempt, 0), unit_of(attempt, 1),
                       &attempt->action.charge, 0, &plan);
}

static bool pay_for_charge(struct attempt *attempt)
{
    const struct order *order = attempt->order;
    struct charge_order *charge = &attempt->action.charge;
    struct unit *defender = unit_of(attempt, order->actors),
                *third = unit_of(attempt, order->units - 1);
    for (int i = 0; i < order->actors; i++) {
        struct cost cost = {TO_CHARGE, ACTIONS, .target = defender->id, .partner = i > 0};
        if (!spend(attempt, unit_of(attempt, i), &cost))
            return false;
        charge->half |= cost.half;
    }
    if (charge->withdraws && !spend_once(attempt, defender, HAD_WITHDRAWAL, "withdrawn"))
        return false;
    if (third == defender)
        return true;
    if (same_side(third, unit_of(attempt, 0)))
        return refuse(
            attempt->play->error, "sides",
            "[reactor-on-same-side] %s{unit} is on the chargers' side, so it does not react.",
            NAME(third));
    return spend_on_reaction(attempt, third, unit_of(attempt, 0), true);
}

static void note_fire(const struct attempt *attempt, struct body *defender)
{
    defender->unit.act.fired = SHOT_ANY;
    for (int i = 0; i < defender->parts; i++) {
        defender->part[i]->act = activation_of(attempt->game, defender->part[i]);
        defender->part[i]->act.fired = SHOT_ANY;
    }
}

static void set_course_of_charge(struct attempt *attempt, int met_at)
{
    const struct unit *unit = unit_of(attempt, 0),
                      *target = unit_of(attempt, attempt->order->actors);
    if (!are_placed(attempt->game, unit, target))
        return;
    struct seeker charger = seeker_for(attempt->game, unit);
    struct ray ray = line_of_charge(target, &charger);
    ray.length -= max_int(0, met_at);
    attempt->course = (struct course){max_int(0, ray.length),
                                      box_on(charger.box, &ray, ray.length),
                                      {BY_UNIT, unit_by_id(attempt->game, target->id)}};
}

/* A target that was charging too has come so far by the time that they meet, and has had its
 * charge.
 */
static void come_to_meet(struct attempt *attempt, int distance)
{
    struct unit *unit = unit_of(attempt, 1);
    const struct ray ray = ray_toward(&unit->place, unit_of(attempt, 0)->place.centre);
    unit_moved(unit);
    unit->place = box_on(unit->place, &ray, distance);
    unit->act.declared = 0;
    unit->act.actions = ACTIONS;
    unit->act.fired = SHOT_ANY;
    attempt->met_at = distance;
}

static bool charge(struct attempt *attempt)
{
    const struct charge_outcome *outcome = &attempt->outcome->charge;
    const int met_at = counter_charge(attempt->game, attempt->order, attempt->body);
    if (!pay_for_charge(attempt))
        return false;
    set_course_of_charge(attempt, met_at);
    if (!roll_action(attempt->play, &attempt->action, attempt->outcome))
        return false;
    if (met_at != NO_DISTANCE && outcome->result == MELEE)
        come_to_meet(attempt, met_at);
    if (attempt->turn.phase && outcome->defender_fired)
        note_fire(attempt, target_of(&attempt->action));
    for (int i = 0; outcome->result == MELEE && i < attempt->order->actors; i++)
        if (outcome->arrived & BIT(i))
            note_melee(attempt, unit_of(attempt, i));
    attempt->meeting.target_fired = outcome->fired_on;
    attempt->meeting.range =
        outcome->result == BALKED || outcome->result == REPULSED
            ? attempt->action.charge.range[0] - outcome->advance[0] + outcome->back[0]
            : outcome->gap[0];
    return true;
}

bool attempt_charge(struct attempt *attempt)
{
    return face_the_enemy(attempt) && charge(attempt);
}

/* The charge is rolled at once, since whose turn it is hangs on it. */
bool attempt_steal(struct attempt *attempt)
{
    const struct turn before = attempt->turn;
    if (!face_the_enemy(attempt) || !steal_initiative(attempt, unit_of(attempt, 0)))
        return false;
    /* For the charge itself it is the thief's time to move. */
    attempt->turn.phase = before.phase ? PHASE_OFFENSIVE_MOVE : ALTERNATING;
    for (int i = 0; before.phase && i < attempt->order->actors; i++)
        unit_of(attempt, i)->act.declared = max_int(1, attempt->meeting.target);
    if (!charge(attempt))
        return false;
    const enum charge_result result = attempt->outcome->charge.result;
    attempt->turn.phase = before.phase;
    if (result == BALKED ||
        (result != FLED && result != MELEE && rule(attempt->play, R_FAILED_STEAL)))
        attempt->turn = before;
    return true;
}

bool attempt_stand(struct attempt *attempt)
{
    struct play *play = attempt->play;
    const struct unit *unit = unit_of(attempt, 0), *enemy = unit_of(attempt, 1);
    if (!check_enemies(attempt, false) || !may_melee(unit, play->error) ||
        !may_melee(enemy, play->error))
        return false;
    struct aspect aspect = aspect_of(enemy, unit);
    if (are_placed(attempt->game, enemy, unit)) {
        const struct sighting sighting = sighting_of(attempt->game, enemy, unit);
        aspect = aspect_seen(&sighting, enemy, unit);
    }
    const struct stand_outcome stood = roll_stand(play, enemy, attempt->body, aspect);
    unit_of(attempt, 0)->act.had |= attempt->turn.number ? HAD_STAND : 0;
    measure(attempt->outcome, M_PASSED, stood.passed);
    attempt->outcome->charge.defender_back = stood.back;
    return true;
}

bool attempt_pursue(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    struct move_outcome moved;
    struct march march;
    const bool measured = is_placed(attempt->game, unit);
    if (!may_melee(unit, attempt->play->error) ||
        (attempt->order->units > 1 && !check_enemies(attempt, false)) ||
        !may_stir(attempt->play, unit) ||
        (rule(attempt->play, R_PURSUE_ONCE) &&
         !spend_once(attempt, unit, HAD_FOLLOWED, "followed through (pursue-once)")) ||
        (measured && !plan_march(attempt, &march)) ||
        !follow_through(attempt->play, unit,
                        measured ? &march.how.path : &attempt->order->move.path, &moved))
        return false;
    if (measured)
        end_march(attempt, &march, &moved);
    unit->act.had |= moved.passed && attempt->turn.number ? HAD_PURSUIT : 0;
    measure(attempt->outcome, M_PASSED, moved.passed);
    measure(attempt->outcome, M_DISTANCE, moved.distance);
    return true;
}

/* On a table, the captor is the nearest enemy unless one is named. */
static bool is_cornered(struct attempt *attempt, const struct unit *unit, const struct unit *captor)
{
    const struct game *game = attempt->game;
    if (!is_placed(game, unit))
        return true;
    captor = captor && is_placed(game, captor) ? captor : nearest_enemy(game, unit, NULL);
    if ((!captor || gap_between(unit, captor) > SURRENDERS_WITHIN) &&
        forbid(attempt->play, "confidence",
               "[no-captor-near] %s{unit} surrenders only to an enemy within %s{#limit}\".",
               NAME(unit), INCHES(SURRENDERS_WITHIN)))
        return false;
    return is_cut_off(game, unit) ||
           !forbid(
               attempt->play, "confidence",
               "[not-cut-off] %s{unit} is not cut off, and can still run: `move %s away`{cure}.",
               NAME(unit), unit->name);
}

bool attempt_surrender(struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    const bool has_captor = attempt->order->units > 1;
    if ((has_captor && !check_enemies(attempt, false)) || !may_melee(unit, attempt->play->error) ||
        (unit->confidence != ROUTED &&
         forbid(attempt->play, "confidence",
                "[not-routed] Only routed troops surrender, and %s{unit} is %s{confidence}.",
                NAME(unit), confidence_names[unit->confidence])) ||
        !is_cornered(attempt, unit, has_captor ? unit_of(attempt, 1) : NULL))
        return false;
    const struct unit *captor = has_captor ? unit_of(attempt, 1)
                                : is_placed(attempt->game, unit)
                                    ? nearest_enemy(attempt->game, unit, NULL)
                                    : NULL;
    const enum figure_state fate = fate_in_hands_of(attempt->play, captor);
    const int prisoners = give_up(attempt->play, attempt->body, FIT, fate);
    if (has_captor && fate == CAPTURED)
        unit_of(attempt, 1)->prisoners += prisoners;
    return true;
}

bool attempt_abandon(struct attempt *attempt)
{
    if (!give_up(attempt->play, attempt->body, UNTREATED, CAPTURED))
        return refuse(attempt->play->error, "wounded",
                      "[no-wounded] %s{unit} has no wounded to leave.", NAME(unit_of(attempt, 0)));
    set_trait(unit_of(attempt, 0), T_LEFT_WOUNDED, true);
    return true;
}
