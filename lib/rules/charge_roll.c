/* Rolls a charge, by one unit or by several together. */
#include "rules/charging.h"
#include "rules/defeat.h"
#include "rules/formation.h"
#include "rules/machine.h"
#include "rules/movement.h"

static bool has_nerve(struct charging *charging, const struct unit *unit,
                      const struct charge_plan *plan)
{
    if (plan->tests)
        return dares(charging, unit, "Nerve", plan->nerve);
    stage(charging->play, "Nerve");
    say(charging->play, "%s is frenzied, and needs no test", NAME(unit));
    return true;
}

static void set_off(struct charging *charging)
{
    bool all_go = false;
    if (charging->as_one) {
        struct wave wave;
        struct charge_plan plan;
        const struct unit *whole = plan_wave(charging, &wave, &plan);
        say_wave(charging->play, &wave);
        all_go = has_nerve(charging, whole, &plan);
        charging->die = plan.die;
    }
    EACH_RUNNER (charging, runner) {
        if (charging->as_one ? all_go : has_nerve(charging, runner->unit, &runner->plan)) {
            runner->state = SHORT;
            behold(charging->defender, runner->unit);
        }
        behold(runner->unit, charging->defender);
    }
}

/* The defender faces all who have got so far, if there are any. */
static bool defender_flees(struct charging *charging, enum charge_result state)
{
    struct play *play = charging->play;
    const struct charge_order *order = charging->charge->order;
    struct unit *defender = charging->defender, *captor = NULL;
    struct onset onset = {0};
    int figures = 0, pursuers = 0, handfuls = 0;
    EACH_RUNNER (charging, runner) {
        if (runner->state != state || runner->stalled)
            continue;
        figures += runner->figures;
        if (is_at_heels(play->book, order, &runner->plan))
            pursuers += pursuers_in(runner->unit, defender);
        if (runner->handful)
            handfuls += fit(runner->unit);
        else
            join_onset(play->book, &onset, runner->unit, defender, runner->plan.aspect);
        if (fit(runner->unit) > (captor ? fit(captor) : 0))
            captor = runner->unit;
    }
    if (!captor || !fit(defender))
        return false;
    if (!onset.figures)
        onset.facts = close_facts(play->book, defender, DEFENDER, captor, charging->aspect);
    onset.figures += handfuls;
    const struct numbers numbers =
        count_numbers(play->book, captor, figures, defender, onset.aspect);
    if (order->withdraws) {
        stage(play, "Stand");
        say(play, "%s withdraws by choice", NAME(defender));
    } else if (stands(play, &onset, defender, numbers.odds[DEFENDER]) ||
               stays_trapped(play, &onset, defender)) {
        return false;
    }
    charging->outcome->down[DEFENDER] += run_down(play, defender, captor, pursuers);
    EACH_RUNNER (charging, runner)
        if (runner->state == state)
            runner->state = FLED;
    return true;
}

/* `shared` is the roll of those who charge as one, or 0. */
static void run(struct charging *charging, struct runner *runner, int shared)
{
    struct play *play = charging->play;
    const struct charge_plan *plan = &runner->plan;
    stage(play, "Move");
    say(play, "%s", NAME(runner->unit));
    say(play, "%s\" to go", INCHES(charge_gap(plan, runner->spent)));
    if (!runner->spent)
        say_path(play, &plan->path);
    if (shared) {
        runner->spent += combat_move(min_int(shared, plan->die));
        say(play, "%s", charge_arrives(plan, runner->spent) ? "reaches" : "short");
    } else if (plan->die) {
        say(play, "twice a d%d%s", plan->die,
            is_encumbered(runner->unit) && !runner->spent ? " (encumbered)" : "");
        runner->spent += combat_move(roll_die(play, plan->die, runner->unit->name, "combat move"));
    } else {
        say(play, "rides one move of %s\" and dismounts", INCHES(plan->pace));
        runner->spent += plan->pace;
        set_trait(runner->unit, T_MOUNTED, false);
    }
    if (charge_arrives(plan, runner->spent))
        runner->state = MELEE;
    if (plan->die && !shared)
        verdict(play, runner->state == MELEE ? "reaches" : "short");
    if (plan->path.opens && is_formed(runner->unit) &&
        plan->range - charge_gap(plan, runner->spent) >= plan->path.opens) {
        stage(play, "Ground");
        say(play, "%s takes open order, to cross ground that is closed to it formed",
            NAME(runner->unit));
        set_formation(runner->unit, OPEN);
    }
}

static void run_all(struct charging *charging, int move)
{
    struct play *play = charging->play;
    int shared = 0;
    if (charging->as_one && move <= charging->runner->plan.moves &&
        runners_from(charging, SHORT) != runners_from(charging, MELEE)) {
        stage(play, "Move");
        say(play, "twice a d%d, for them all (one-charge)", charging->die);
        shared = roll_die(play, charging->die, "the attackers", "combat move");
    }
    for (int i = 0; i < charging->charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        /* The wary who are as close as they mean to go need no roll to stay there. */
        const bool there =
            runner->plan.fires && runner->plan.die && gap_of(runner) == runner->plan.halt;
        if (runner->state == SHORT && move <= runner->plan.moves && !there && !runner->stalled)
            run(charging, runner, shared);
    }
}

static void skirmish(struct charging *charging, struct runner *runner)
{
    struct fire_plan plan;
    struct body whole;
    if (!plan_best_fire(charging->play, runner->unit, charging->defender,
                        fire_at(gap_of(runner), runner->plan.aspect), &plan))
        return;
    stage(charging->play, "Fire");
    say(charging->play, "%s pull up at %s\" and fire (%s)", NAME(runner->unit),
        INCHES(gap_of(runner)), runner->plan.fires->reason);
    /* The parts of a joined defender get their figures back when the whole charge is over. */
    body_init(&whole, charging->defender);
    struct fire_outcome fired = roll_fire(charging->play, &plan, runner->unit, &whole);
    unit_assign(charging->defender, &whole.unit);
    charging->outcome->down[DEFENDER] += casualties(&fired.losses);
}

/* Under one-charge a unit that has been shot to the last man is carried along by the rest, unless
 * none of them has got as far. */
static void drop_the_fallen(struct charging *charging)
{
    bool any_arrive = false;
    EACH_RUNNER (charging, runner)
        any_arrive |= runner->state == MELEE && fit(runner->unit);
    EACH_RUNNER (charging, runner)
        if (runner->state >= SHORT && !fit(runner->unit) && !(any_arrive && runner->state == MELEE))
            runner->state = REPULSED;
}

/* Everything up to the melee. Returns whether the defender fled. */
static bool close_in(struct charging *charging)
{
    const struct charge *charge = charging->charge;
    const bool late = tests_on_arrival(charging->play->book, charge->order);
    struct keeper *keeper = charging->play->source->keeper;
    set_off(charging);
    if (keeper && runners_from(charging, SHORT))
        keeper->await_defender(keeper);
    defend(charging, FIRE_BEFORE_STAND);
    if (!late && defender_flees(charging, SHORT))
        return true;
    run_all(charging, 1);
    if (charge->supporter)
        support(charging);
    defend(charging, FIRE_AFTER_MOVE);
    run_all(charging, 2);
    for (int i = 0; i < charge->attackers; i++)
        if (charging->runner[i].state == SHORT && charging->runner[i].plan.fires)
            skirmish(charging, &charging->runner[i]);
    drop_the_fallen(charging);
    return late && defender_flees(charging, MELEE);
}

static void settle(struct play *play, struct body *body, int confidence)
{
    scatter(play, &body->unit, body->part, body->parts, true);
    share_confidence(&body->unit, confidence, body->part, body->parts);
    for (int i = 0; i < body->parts; i++)
        body->part[i]->traits |= body->unit.traits & TRAIT(T_BLOODED);
}

/* Flyers land if they arrive at an enemy on the ground, even one who then runs. */
static void alight(const struct charging *charging, const struct runner *runner)
{
    if (!has(charging->defender, T_AIRBORNE) && runner->spent && runner->state != REPULSED &&
        charge_arrives(&runner->plan, runner->spent))
        set_trait(runner->unit, T_AIRBORNE, false);
}

/* The repulsed go back to where they began, if they can, and those whose enemy fled take its
 * ground. */
static void displace(struct charging *charging, int i)
{
    const struct runner *runner = &charging->runner[i];
    struct charge_outcome *outcome = charging->outcome;
    struct play *play = charging->play;
    struct body *body = &charging->charge->attacker[i];
    const bool beaten = runner->state == MELEE && outcome->winner == DEFENDER;
    if (runner->state == FLED || runner->state == MELEE)
        outcome->arrived |= BIT(i);
    outcome->gap[i] = runner->state == SHORT ? gap_of(runner) : NO_DISTANCE;
    outcome->advance[i] = runner->plan.range - (runner->state == FLED ? 0 : gap_of(runner));
    if (runner->state == REPULSED && !runner->stalled)
        outcome->back[i] = ebb_away(play, runner->unit, gap_of(runner), outcome->advance[i]);
    else if (beaten)
        outcome->back[i] = ebb_away(play, runner->unit, 0, fall_back(play->book, body));
    else if (runner->state != BALKED)
        unit_moved(runner->unit);
    if (beaten || runner->state == BALKED || (runner->state == REPULSED && !runner->stalled))
        tire(play, body);
}

bool roll_charge(struct play *play, const struct charge *charge, struct charge_outcome *outcome)
{
    struct charging charging;
    charging.outcome = outcome;
    *outcome = (struct charge_outcome){.result = BALKED, .winner = NO_WINNER};
    if (!begin_charging(&charging, play, charge))
        return false;

    const int confidence = charging.defender->confidence;
    const bool fled = close_in(&charging);
    fight_arrivals(&charging);
    for (int i = 0; i < charge->attackers; i++) {
        const struct runner *runner = &charging.runner[i];
        outcome->result = fled ? FLED : max_int(outcome->result, runner->state);
        set_trait(runner->unit, T_HIDDEN, false);
        thin_out(runner->unit);
        settle(play, &charge->attacker[i], runner->confidence);
        alight(&charging, runner);
        displace(&charging, i);
    }
    settle(play, charge->defender, confidence);
    if (charge->supporter)
        settle(play, charge->supporter, charge->supporter->unit.confidence);
    if (outcome->result == FLED || outcome->result == REPULSED)
        outcome->winner = outcome->result == FLED ? ATTACKER : DEFENDER;
    if (outcome->winner == ATTACKER)
        outcome->defender_back =
            (charge->order->withdraws ? retire : fall_back)(play->book, charge->defender);
    return true;
}
