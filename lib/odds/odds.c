/* Plans an action, gives its reasons, and picks the kernel for it or else samples. */
#include "odds/kernel.h"
#include "rules/charging.h"
#include "rules/defeat.h"
#include "rules/fire_weight.h"
#include "rules/hull.h"
#include "rules/modifiers.h"

enum verdict { REFUSED, EXACT, UNFINISHED };

static enum verdict finished(bool done)
{
    return done ? EXACT : UNFINISHED;
}

static void say_shot(struct play *play, const struct fire_plan *plan, const struct unit *firer)
{
    say_firer(play, plan, firer);
    if (plan->firers.guns != ROCKET && plan->shot != HARMLESS)
        say_range_die(play, plan);
    if (plan->doubled_for || plan->strike.doubled) {
        stage(play, "Doubled");
        say(play, "for %s", plan->doubled_for ? plan->doubled_for : "the volley, after impact");
    }
    if (plan->shot > SMOKE) {
        say_hull_shot(play, plan);
        return;
    }
    say_strike(play, &plan->strike);
    say_firepower_ruling(play, plan);
}

static enum verdict fire(struct play *play, const struct action *action, struct work *work,
                         struct odds *odds)
{
    const struct unit *firer = &action->body->unit;
    const struct body *target = target_of(action);
    struct fire_plan plan, next;
    if (!plan_fire(play, firer, &target->unit, &action->fire, &plan))
        return REFUSED;
    say_shot(play, &plan, firer);
    for (int shot = 1; shot < plan.shots; shot++)
        if (plan_next_shot(play, firer, &target->unit, &plan, shot, &next))
            say_shot(play, &next, firer);
    if (plan.sniping) {
        stage(play, "Ruling");
        say(play, "sniping must fell %d to pin or shake them (weight-of-fire)",
            least_telling(fit(&target->unit)));
    } else if (feels_by_weight(play->book, fit(&target->unit)) && !plan.at_machine) {
        stage(play, "Ruling");
        say(play, "%d or more are heavy casualties (weight-of-fire)",
            least_heavy(fit(&target->unit)));
    }
    /* No kernel follows several shots, or the parts of a formation that each test for themselves.
     */
    if (plan.shots > 1 || (target->parts && !target->as_one))
        return UNFINISHED;
    return finished((plan.shot > SMOKE ? hull_kernel : fire_kernel)(play->book, &plan, firer,
                                                                    &target->unit, work, odds));
}

static enum verdict test(struct play *play, const struct action *action, struct work *work,
                         struct odds *odds)
{
    const struct unit *unit = &action->body->unit;
    const bool reaction = action->kind == A_REACTION;
    struct shifts terms;
    int threat;
    if (!plan_test(play, action, &terms, &threat))
        return REFUSED;
    stage(play, "%s", reaction ? "Reaction" : "Morale");
    if (threat == NO_TEST) {
        say(play, "no test is due");
    } else {
        say_threat(play, &terms);
        say(play, "leadership %d, d%d needs %d+", unit->leadership, unit->quality,
            max_int(1, unit->leadership + threat + 1));
    }
    double *chance =
        odds_begin(work, odds, reaction ? M_PASSED : M_CONFIDENCE, 0, reaction ? 1 : DESTROYED);
    if (chance && reaction) {
        chance[true] = chance_to_beat(unit->quality, unit->leadership + threat);
        chance[false] = 1 - chance[true];
    } else if (chance) {
        add_confidence(play->book, unit, unit->leadership, threat, 1, chance);
    }
    return finished(chance);
}

static void say_numbers(struct play *play, struct numbers numbers)
{
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        const int odds = numbers.odds[who];
        if (!odds)
            continue;
        stage(play, "Ruling");
        say(play, "at %d to 1%s, the %s pass a failed test %s%s (numbers)", odds,
            odds == HANDFUL_ODDS ? " or more" : "", who == ATTACKER ? "attackers" : "defenders",
            saving_text(odds).text,
            odds == HANDFUL_ODDS ? "" : phrase(" on a d%d", NUMBERS_DIE).text);
    }
}

/* What the rulings for walls and squares do to a melee, beyond its dice. */
static void say_melee_rulings(struct play *play, const struct unit *attacker,
                              const struct unit *defender, struct aspect aspect)
{
    const int holds = holds_ground(play->book, defender, aspect);
    if (is_barricaded(play->book, attacker, aspect)) {
        stage(play, "Ruling");
        say(play,
            "in melee the attackers %stest at %+d, and the defenders have %+d to their die "
            "(barricades)",
            attacker->fighting ? "" : "fight one to one and ", BARRICADE_THREAT, BARRICADE_SHIFT);
    }
    if (holds && !is_machine(attacker)) {
        stage(play, "Ruling");
        say(play, "in melee the defenders test at %+d and keep their formation (hold-ground)",
            holds * HOLDING);
    }
}

static enum verdict melee(struct play *play, const struct action *action, struct work *work,
                          struct odds *odds)
{
    const struct force force[2] = {{&action->body[ATTACKER].unit, action->charge.aspect, NULL, 0},
                                   {&action->body[DEFENDER].unit, action->charge.aspect, NULL, 0}};
    struct melee_plan plan;
    struct melee_sums sums;
    if (!may_engage(play, force[ATTACKER].unit, force[DEFENDER].unit, false) ||
        !plan_melee(play, force, action->charge.rounds, &plan))
        return REFUSED;
    const int count[2] = {plan.combatant[ATTACKER].count, plan.combatant[DEFENDER].count};
    int fighting[2];
    count_round(&plan, FIRST_ROUND, count, fighting);
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        say_combatant(play, force, who, FIRST_ROUND, plan.combatant[who].line, fighting[who]);
        say(play, "%d of %d fight in round 1", fighting[who], count[who]);
    }
    say_numbers(play,
                (struct numbers){{plan.combatant[ATTACKER].odds, plan.combatant[DEFENDER].odds}});
    say_melee_rulings(play, force[ATTACKER].unit, force[DEFENDER].unit, *action->charge.aspect);
    bool done =
        melee_sums_init(play->book, work, &sums, force[ATTACKER].unit, force[DEFENDER].unit) &&
        melee_kernel(&plan, nobody_shot, 1, work, &sums) && melee_sums_finish(work, &sums, odds);
    melee_sums_free(&sums);
    return finished(done);
}

/* What the rulings do to the fire at a charge, if there can be any. */
static void say_fire_rulings(struct play *play, const struct action *action,
                             const struct charge_plan *plan, const struct unit *attacker)
{
    const struct unit *defender = &target_of(action)->unit;
    const enum defensive_fire when = action->charge.fire;
    const bool closing = rule(play, R_CLOSING_FIRE);
    const bool by_weight = feels_by_weight(play->book, fit(attacker)) && !is_machine(attacker);
    const bool at_each = action->actors > 1 && shots_at_charge(play->book, defender) > 1;
    const bool point_blank = closing && when == FIRE_AFTER_MOVE && !plan->fires;
    struct fire_plan fire;
    if (!play->steps || !(at_each || point_blank || plan->barricade || by_weight) ||
        when == NO_DEFENSIVE_FIRE || !fires_at_charge(&action->charge, defender, when) ||
        !plan_defensive_fire(play, defender, attacker, plan->aspect, 0, &fire))
        return;
    stage(play, "Fire");
    if (point_blank)
        say(play, "even at a charge that arrives at once (closing-fire)");
    if (at_each)
        say(play, "at each of up to %d %s (closing-fire)", SQUARE_FACES,
            rule(play, R_ONE_CHARGE) ? "faces" : "units");
    if (plan->barricade)
        say(play, "%+d to press on (barricades)", plan->barricade);
    if (by_weight)
        say(play, "losses count in twelfths (weight-of-fire)");
}

/* Several units that go as one have the odds of one, if they are alike and must arrive together. */
static bool arrive_together(const struct charging *charging, const struct wave *wave)
{
    const struct charge_plan *first = &charging->runner->plan;
    const uint8_t *face = charging->charge->order->face;
    for (int i = 1; i < wave->parts; i++) {
        const struct charge_plan *plan = &charging->runner[i].plan;
        if (plan->die != first->die || plan->pace != first->pace || plan->path.opens ||
            face[i] != face[0] || plan->aspect.screened != first->aspect.screened ||
            plan->aspect.trapped != first->aspect.trapped)
            return false;
        for (int roll = 0; roll <= 2 * first->die; roll++)
            if (charge_gap(plan, combat_move(roll)) != charge_gap(first, combat_move(roll)))
                return false;
    }
    return !first->path.opens && is_uniform(wave);
}

static enum verdict charge(struct play *play, const struct action *action, struct work *work,
                           struct odds *odds)
{
    const struct unit *defender = &target_of(action)->unit;
    const struct charge whole = {action->body, action->actors, target_of(action), NULL,
                                 &action->charge};
    struct charging charging;
    struct charge_plan plan;
    struct wave wave;
    if (!begin_charging(&charging, play, &whole))
        return REFUSED;
    const struct unit *attacker = charging.runner->unit;
    plan = charging.runner->plan;
    if (charging.as_one) {
        attacker = plan_wave(&charging, &wave, &plan);
        say_wave(play, &wave);
    }
    const bool as_one_unit =
        action->actors == 1 || (charging.as_one && arrive_together(&charging, &wave));
    stage(play, "Nerve");
    if (plan.tests)
        say_threat(play, &plan.nerve);
    else
        say(play, "frenzied, so no test");
    struct shifts terms;
    struct onset onset = {0};
    join_onset(play->book, &onset, attacker, defender, plan.aspect);
    stand_threat(play->book, &onset, defender, rule(play, R_CHARGE_THREAT), &terms);
    stage(play, "Stand");
    if (why_no_stand(defender))
        say(play, "it %s", why_no_stand(defender));
    else if (as_one_unit)
        say_stand_threat(play, &onset, &terms);
    else
        say(play, "against all who %s",
            tests_on_arrival(play->book, &action->charge) ? "arrive" : "set off");
    if (!is_machine(defender) && tests_on_arrival(play->book, &action->charge))
        say(play, "only once the charge arrives (charge-test)");
    if (!why_no_stand(defender) && plan.aspect.trapped)
        say(play, "with no way back, it stays unless it routs");
    if (rule(play, R_ROUT) && !is_machine(defender) &&
        is_at_heels(play->book, &action->charge, &plan) && pursuers_in(attacker, defender))
        say(play, "and some are caught if it runs (rout)");
    stage(play, "Move");
    say(play, "%s\" to go", INCHES(plan.range));
    say_path(play, &plan.path);
    if (plan.die)
        say(play, "%s of twice a d%d", plan.moves == 2 ? "two moves" : "one move", plan.die);
    say_fire_rulings(play, action, &plan, attacker);
    int figures = 0;
    EACH_RUNNER (&charging, runner)
        figures += runner->figures;
    say_numbers(play, count_numbers(play->book, attacker, figures, defender, charging.aspect));
    if (!plan.fires && !action->charge.withdraws)
        say_melee_rulings(play, attacker, defender, charging.aspect);
    /* Partners who differ, a third unit's fire, the chargers' own fire, an overrun and a change of
     * formation on the way have no kernel. */
    return finished(as_one_unit && action->bodies == action->actors + 1 && !plan.fires &&
                    !is_machine(attacker) && !plan.path.opens &&
                    charge_kernel(play, &plan, &action->charge, attacker, defender, work, odds));
}

static enum verdict roll(struct play *play, const struct action *action, struct work *work,
                         struct odds *odds)
{
    (void)play;
    return finished(roll_kernel(action->roll, work, odds));
}

static bool one_trial(struct play *play, const struct action *action, const void *data,
                      struct outcome *outcome)
{
    (void)data;
    return roll_action(play, action, outcome);
}

/* Whether a trapped defender is taken whole depends on the table, which the odds do not see. */
static void leave_out_the_taken(struct play *play, const struct action *action, struct odds *odds)
{
    bool trapped = false;
    for (int i = 0; (action->kind == A_MELEE || action->kind == A_CHARGE) && i < action->actors;
         i++)
        trapped |= action->charge.aspect[i].trapped;
    if (!trapped)
        return;
    odds->measured &= ~(BIT(M_DEFENDER_DEAD) | BIT(M_DEFENDER_CAPTURED));
    stage(play, "Ground");
    say(play, "if it routs it may be taken whole, so its dead and captured are not given");
}

bool odds_of(struct play *play, const struct action *action, struct work *work, struct odds *odds)
{
    static enum verdict (*const kernels[])(struct play *, const struct action *, struct work *,
                                           struct odds *) = {
        [A_ROLL] = roll,     [A_FIRE] = fire,   [A_CONFIDENCE] = test,
        [A_REACTION] = test, [A_MELEE] = melee, [A_CHARGE] = charge};
    const enum verdict found = kernels[action->kind](play, action, work, odds);
    if (found == REFUSED || !work_check(work, play->error))
        return false;
    if (found != EXACT) {
        odds_free(odds);
        if (!odds_sampled(play, action, one_trial, NULL, 0, work, odds))
            return false;
    }
    leave_out_the_taken(play, action, odds);
    return true;
}
