#include "rules/action.h"
#include "rules/defeat.h"
#include "rules/movement.h"

bool may_jam(const struct rulebook *book, const struct fire_plan *plan, const struct unit *firer)
{
    const int guns = plan->shots > 1 ? firer->gun_count : plan->firers.gun_count;
    for (int i = 0; i < guns; i++)
        if (jams_as_maxim(book, gun_of(book, firer, plan->shots > 1 ? i : plan->firers.gun[i])))
            return true;
    return plan->order.rapid;
}

static bool has_cause(unsigned rows)
{
    for (int i = 0; i < SITUATION_COUNT; i++)
        if (rows & BIT(i) && situations[i].kind != MODIFIER)
            return true;
    return false;
}

bool plan_test(struct play *play, const struct action *action, struct shifts *terms, int *threat)
{
    const struct unit *unit = &action->body->unit;
    if (!has_anyone(unit, play->error))
        return false;
    *threat = action->threat;
    if (*threat != NO_TEST) {
        shifts_clear(terms);
        shifts_add(terms, *threat, "as typed");
        return true;
    }
    if (action->kind == A_REACTION)
        return bad_input(play->error,
                         "[no-threat] A reaction test needs its threat: add `threat 1`.");
    if (!has_cause(action->situations))
        return bad_input(play->error, "[no-cause] Why does it test? Add a cause, such as "
                                      "`casualties` or `leader-killed`, or `threat 2`.");
    struct grounds grounds = {action->situations, unit->tally[UNTREATED], fit(unit), false};
    *threat = threat_of(play->book, unit, grounds, terms);
    return true;
}

static bool take_test(struct play *play, const struct action *action, struct outcome *outcome)
{
    struct body *body = action->body;
    struct unit *unit = &body->unit;
    struct shifts terms;
    if (!plan_test(play, action, &terms, &outcome->threat))
        return false;
    const int before = unit->confidence;
    stage(play, "%s", action->kind == A_REACTION ? "Reaction" : "Morale");
    if (outcome->threat == NO_TEST) {
        say(play, "no test is due from troops of %s motivation",
            motivation_names[unit->motivation]);
    } else {
        say_threat(play, &terms);
        struct test test = action->kind == A_REACTION
                               ? reaction_test(play, unit, unit->quality, outcome->threat)
                               : confidence_test(play, unit, outcome->threat);
        if (action->kind == A_REACTION)
            measure(outcome, M_PASSED, test.passed);
    }
    if (action->kind == A_CONFIDENCE)
        measure(outcome, M_CONFIDENCE, unit->confidence);
    share_confidence(unit, before, body->part, body->parts);
    return true;
}

void roll_planned_fire(struct play *play, const struct action *action, struct outcome *outcome)
{
    struct unit *firer = &action->body->unit;
    struct body *target = target_of(action);
    const struct fire_outcome *fired = &outcome->fire;
    outcome->fire = roll_fire(play, &outcome->plan, firer, target);
    outcome->threat = fired->threat;
    measure(outcome, M_FIRE_RESULT, fired->result);
    measure(outcome, M_HITS, fired->hits);
    measure(outcome, M_WOUNDED, fired->losses.wounded);
    measure(outcome, M_KILLED, fired->losses.killed);
    measure(outcome, M_CASUALTIES, casualties(&fired->losses));
    if (may_jam(play->book, &outcome->plan, firer))
        measure(outcome, M_JAMMED, fired->jammed);
    if (outcome->plan.firers.guns == ROCKET && outcome->plan.shot != SMOKE)
        measure(outcome, M_MISFIRES, fired->misfires);
    if (outcome->plan.at_machine)
        measure(outcome, M_HULL_LOST, fired->hull_lost);
    if (has(&target->unit, T_SIZED))
        measure(outcome, M_CONFIDENCE, level_of(&target->unit));
}

static bool fire(struct play *play, const struct action *action, struct outcome *outcome)
{
    if (!plan_fire(play, &action->body->unit, &target_of(action)->unit, &action->fire,
                   &outcome->plan))
        return false;
    roll_planned_fire(play, action, outcome);
    return true;
}

/* Taken away before a fight and added after it, these leave what the fight did. */
static void count_fates(const struct action *action, int sign, struct outcome *outcome)
{
    for (int i = 0; i <= action->actors; i++) {
        const int who = i < action->actors ? ATTACKER : DEFENDER,
                  *tally = action->body[i].unit.tally;
        outcome->value[M_ATTACKER_DEAD + who] += sign * tally[DEAD];
        outcome->value[M_ATTACKER_CAPTURED + who] += sign * tally[CAPTURED];
    }
}

static void begin_fight(const struct action *action, struct outcome *outcome)
{
    for (enum measure which = M_ATTACKER_DEAD; which <= M_DEFENDER_CAPTURED; which++)
        measure(outcome, which, 0);
    count_fates(action, -1, outcome);
}

static void measure_fight(const struct action *action, struct outcome *outcome,
                          enum combatant winner, const int down[2])
{
    measure(outcome, M_WINNER, winner);
    measure(outcome, M_ATTACKER_DOWN, down[ATTACKER]);
    measure(outcome, M_DEFENDER_DOWN, down[DEFENDER]);
    count_fates(action, 1, outcome);
}

static bool melee(struct play *play, const struct action *action, struct outcome *outcome)
{
    struct body *body = action->body;
    const struct force force[2] = {{&body[ATTACKER].unit, action->charge.aspect, NULL, 0},
                                   {&body[DEFENDER].unit, action->charge.aspect, NULL, 0}};
    const int before[2] = {body[ATTACKER].unit.confidence, body[DEFENDER].unit.confidence};
    struct melee_plan plan;
    if (!may_engage(play, &body[ATTACKER].unit, &body[DEFENDER].unit, false) ||
        !plan_melee(play, force, action->charge.rounds, &plan))
        return false;
    begin_fight(action, outcome);
    struct melee_outcome fought = roll_melee(play, &plan, force);
    measure_fight(action, outcome, fought.winner, fought.down);
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        scatter(play, &body[who].unit, body[who].part, body[who].parts, true);
        share_confidence(&body[who].unit, before[who], body[who].part, body[who].parts);
    }
    outcome->charge = (struct charge_outcome){.result = MELEE, .winner = fought.winner};
    if (fought.winner == ATTACKER)
        outcome->charge.defender_back = fall_back(play->book, &body[DEFENDER]);
    if (fought.winner == DEFENDER) {
        outcome->charge.back[0] =
            ebb_away(play, &body[ATTACKER].unit, 0, fall_back(play->book, &body[ATTACKER]));
        tire(play, &body[ATTACKER]);
    }
    return true;
}

static bool charge(struct play *play, const struct action *action, struct outcome *outcome)
{
    struct body *defender = target_of(action);
    const struct charge charge = {action->body, action->actors, defender,
                                  action->bodies > action->actors + 1 ? defender + 1 : NULL,
                                  &action->charge};
    begin_fight(action, outcome);
    if (!roll_charge(play, &charge, &outcome->charge))
        return false;
    measure(outcome, M_CHARGE_RESULT, outcome->charge.result);
    measure_fight(action, outcome, outcome->charge.winner, outcome->charge.down);
    return true;
}

static bool roll(struct play *play, const struct action *action, struct outcome *outcome)
{
    const struct roll *dice = action->roll;
    const int total = roll_total(dice, play->source, play->steps, play->error);
    measure(outcome, M_TOTAL, total);
    if (dice->comparison)
        measure(outcome, M_PASSED, compares(dice->comparison, total, dice->target));
    return true;
}

bool roll_action(struct play *play, const struct action *action, struct outcome *outcome)
{
    static bool (*const rollers[])(struct play *, const struct action *, struct outcome *) = {
        [A_ROLL] = roll,          [A_FIRE] = fire,   [A_CONFIDENCE] = take_test,
        [A_REACTION] = take_test, [A_MELEE] = melee, [A_CHARGE] = charge};
    outcome_clear(outcome);
    return rollers[action->kind](play, action, outcome) && !play->source->failed;
}
