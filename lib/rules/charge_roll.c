/* Rolls a charge, by one unit or by several together. */
#include "rules/charge.h"
#include "rules/formation.h"
#include "rules/machine.h"
#include "rules/movement.h"

struct runner {
    struct unit *unit;
    struct charge_plan plan;
    enum charge_result state; /* SHORT while it is still coming on */
    int spent;
    bool stalled;   /* a machine, immobilised or disabled on its way */
    int confidence; /* when it was ordered to charge */
};

struct charging {
    struct play *play;
    const struct charge *charge;
    struct unit *defender;
    struct runner runner[MAX_PARTS];
    bool partner_failed;
    struct charge_outcome *outcome;
};

static bool press_on(struct charging *charging, struct runner *runner, const char *label,
                     struct shifts terms)
{
    shift_if(&terms, charging->partner_failed, 1, "a partner has failed");
    if (react_to(charging->play, label, runner->unit, &terms))
        return true;
    charging->partner_failed = true;
    return false;
}

static struct stand_outcome stand(struct play *play, const struct onset *onset,
                                  struct unit *defender)
{
    const bool capped = rule(play, R_CHARGE_THREAT);
    stage(play, "Stand");
    set_trait(defender, T_HIDDEN, false);
    if (is_machine(defender)) {
        say(play, "%s %s", NAME(defender), why_no_stand(defender));
        return (struct stand_outcome){true, true, 0};
    }
    if (onset->terror && defender->quality == REGULAR && !has(defender, T_PANIC_TESTED))
        set_trait(defender, T_PANIC_DUE, true);
    if (is_beaten(defender)) {
        say(play, "%s %s", NAME(defender), why_no_stand(defender));
        defender->confidence = ROUTED;
        return (struct stand_outcome){0};
    }
    struct shifts terms;
    const int other = stand_threat(play->book, onset, defender, !capped, &terms);
    const int threat = stand_threat(play->book, onset, defender, capped, &terms);
    say(play, "%s, %d against %d", NAME(defender), fit(defender), onset->figures);
    say_stand_threat(play, onset, &terms);
    const struct test test = confidence_test(play, defender, threat);
    if ((test.roll > defender->leadership + threat) != (test.roll > defender->leadership + other)) {
        stage(play, "Ruling");
        say(play, "charge-threat decided that test: under `%s` the threat would be %d",
            rulings[R_CHARGE_THREAT].choices[!capped], other);
    }
    const bool fast =
        !test.passed && stands_fast(play->book, onset, defender, defender->confidence);
    if (fast && onset->aspect.trapped) {
        stage(play, "Ground");
        say(play, "%s has no way back, and fights where it stands", NAME(defender));
    } else if (fast) {
        stage(play, "Ruling");
        say(play, "%s has not broken, and so stays (stand-fast)", NAME(defender));
    }
    return (struct stand_outcome){test.passed, test.passed || fast, 0};
}

struct stand_outcome roll_stand(struct play *play, const struct unit *attacker,
                                struct body *defender, struct aspect aspect)
{
    struct onset onset = {0};
    join_onset(play->book, &onset, attacker, &defender->unit, aspect);
    behold(&defender->unit, attacker);
    const int before = defender->unit.confidence;
    struct stand_outcome outcome = stand(play, &onset, &defender->unit);
    share_confidence(&defender->unit, before, defender->part, defender->parts);
    if (!outcome.stays)
        outcome.back = fall_back(play->book, defender);
    return outcome;
}

static void set_off(struct charging *charging)
{
    for (int i = 0; i < charging->charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        if (!runner->plan.tests) {
            stage(charging->play, "Nerve");
            say(charging->play, "%s is frenzied, and needs no test", NAME(runner->unit));
        }
        if (!runner->plan.tests || press_on(charging, runner, "Nerve", runner->plan.nerve)) {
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
    struct runner *end = charging->runner + charging->charge->attackers;
    struct onset onset = {0};
    for (const struct runner *runner = charging->runner; runner < end; runner++)
        if (runner->state == state && !runner->stalled)
            join_onset(play->book, &onset, runner->unit, charging->defender, runner->plan.aspect);
    if (!onset.figures || !fit(charging->defender))
        return false;
    if (charging->charge->order->withdraws) {
        stage(play, "Stand");
        say(play, "%s withdraws by choice", NAME(charging->defender));
    } else if (stand(play, &onset, charging->defender).stays) {
        return false;
    }
    for (struct runner *runner = charging->runner; runner < end; runner++)
        if (runner->state == state)
            runner->state = FLED;
    return true;
}

static void run(struct charging *charging, struct runner *runner)
{
    struct play *play = charging->play;
    const struct charge_plan *plan = &runner->plan;
    stage(play, "Move");
    say(play, "%s", NAME(runner->unit));
    say(play, "%s\" to go", INCHES(charge_gap(plan, runner->spent)));
    if (!runner->spent)
        say_path(play, &plan->path);
    if (plan->die) {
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
    if (plan->die)
        verdict(play, runner->state == MELEE ? "reaches" : "short");
    if (plan->path.opens && is_formed(runner->unit) &&
        plan->range - charge_gap(plan, runner->spent) >= plan->path.opens) {
        stage(play, "Ground");
        say(play, "%s takes open order, to cross ground that is closed to it formed",
            NAME(runner->unit));
        set_formation(runner->unit, OPEN);
    }
}

static int gap_of(const struct runner *runner)
{
    return charge_gap(&runner->plan, runner->spent);
}

static void run_all(struct charging *charging, int move)
{
    for (int i = 0; i < charging->charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        /* The wary who are as close as they mean to go need no roll to stay there. */
        const bool there =
            runner->plan.fires && runner->plan.die && gap_of(runner) == runner->plan.halt;
        if (runner->state == SHORT && move <= runner->plan.moves && !there && !runner->stalled)
            run(charging, runner);
    }
}

/* Under closing-fire, those who have arrived with their first move are the nearest of all. */
static struct runner *nearest_target(struct charging *charging, unsigned passed_over)
{
    const enum charge_result closest = rule(charging->play, R_CLOSING_FIRE) ? MELEE : SHORT;
    struct runner *nearest = NULL;
    for (int i = 0; i < charging->charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        if (runner->state >= SHORT && runner->state <= closest && !(passed_over & BIT(i)) &&
            (!nearest || gap_of(runner) < gap_of(nearest)))
            nearest = runner;
    }
    return nearest;
}

static void lose_heart(struct play *play, struct unit *unit)
{
    stage(play, "Ruling");
    say(play, "%s is thrown back, and loses a level (repulse)", NAME(unit));
    unit->confidence = clamp(calm_level(unit->confidence) + 1, best_level(unit), ROUTED);
}

/* What the fire does to a charge: it comes on, stalls or is repulsed. */
static void take_fire(struct charging *charging, struct runner *runner, bool at_machine,
                      const struct fire_outcome *fired)
{
    struct play *play = charging->play;
    struct unit *target = runner->unit;
    struct shifts terms;
    blood(fired->shock, target);
    charging->outcome->down[ATTACKER] += casualties(&fired->losses);
    if (fired->losses.leader_fell && fit(target))
        replace_leader(play, target);
    /* Only the loss of hull can turn a machine back. */
    const int harm = at_machine ? fired->hull_lost : casualties_felt(&fired->losses);
    const bool wrecked = at_machine != is_machine(target), lost = !fit(target) || wrecked;
    threat_terms(play->book, target, harm, at_machine ? "hull lost" : "casualties", &terms);
    shift_if(&terms, runner->plan.barricade, runner->plan.barricade, "hard cover (barricades)");
    runner->stalled |= fired->shock.immobilised | wrecked;
    /* A machine that is stopped at point-blank range overruns nobody. */
    if (runner->stalled)
        runner->state = SHORT;
    if (!lost && (!harm || runner->stalled || press_on(charging, runner, "Press on", terms)))
        return;
    runner->state = REPULSED;
    charging->partner_failed = true;
    if (!wrecked)
        suppress(target);
    if (rule(play, R_REPULSE) && !at_machine && !lost)
        lose_heart(play, target);
}

/* False if the firer has nothing that bears. */
static bool fire_on(struct charging *charging, struct unit *firer, struct runner *runner)
{
    struct play *play = charging->play;
    const bool defends = firer == charging->defender;
    const int range = defends ? gap_of(runner) : charging->charge->order->support_range;
    struct unit *target = runner->unit;
    struct aspect aspect = runner->plan.aspect;
    struct fire_plan plan;
    struct shifts terms;
    if (!defends)
        aspect.struck = IN_FRONT;
    aspect.screened *= defends;
    aspect.airborne[DEFENDER] = has(firer, T_AIRBORNE);
    if (!plan_defensive_fire(play, firer, target, aspect, range, &plan))
        return false;
    threat_terms(play->book, firer, firer->suppression, "suppression", &terms);
    if (firer->suppression && !react_to(play, "To fire", firer, &terms))
        return true;
    stage(play, "Fire");
    say(play, "%s %s %s, %s\" (band %d)", NAME(firer), plan.order.volley ? "volley at" : "fire at",
        NAME(target), INCHES(range), plan.firers.band);
    if (runner->state == MELEE)
        say(play, "as it arrives (closing-fire)");
    const struct fire_outcome fired = roll_fire_losses(play, &plan, firer, target);
    charging->outcome->fired_on = true;
    charging->outcome->defender_fired |= defends;
    take_fire(charging, runner, plan.at_machine, &fired);
    return true;
}

/* It fires at the nearest; under closing-fire, a square has a face for each of four. One who has
 * arrived where no fire bears does not spare those who are still coming on. */
static void defend(struct charging *charging, enum defensive_fire when)
{
    struct unit *defender = charging->defender;
    struct runner *runner;
    unsigned met = 0;
    if (!fires_at_charge(charging->charge->order, defender, when))
        return;
    for (int shots = shots_at_charge(charging->play->book, defender);
         shots && (runner = nearest_target(charging, met));) {
        met |= BIT(runner - charging->runner);
        shots -= fire_on(charging, defender, runner) || runner->state == SHORT;
    }
}

static void support(struct charging *charging)
{
    struct runner *runner = nearest_target(charging, 0);
    if (runner)
        fire_on(charging, &charging->charge->supporter->unit, runner);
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

/* A machine fights no melee: it crushes some, and the rest give way. */
static void overrun(struct charging *charging, const struct unit *machine, struct aspect aspect)
{
    struct play *play = charging->play;
    struct unit *troops = charging->defender;
    const struct facts facts = facts_of(troops, DEFENDER, machine, aspect);
    struct strike strike;
    plan_strike(play->book, troops, OVERRUN_IMPACT, &facts, &strike);
    strike.striker = machine->name;
    stage(play, "Overrun");
    say(play, "%d hit%s, one for each point of its size (extension)", machine->size,
        plural(machine->size));
    const struct losses losses = roll_hits(play, &strike, troops, machine->size);
    if (losses.leader_fell && fit(troops))
        replace_leader(play, troops);
    thin_out(troops);
    charging->outcome->down[DEFENDER] += casualties(&losses);
    charging->outcome->winner = ATTACKER;
}

static void fight(struct charging *charging, struct force attackers)
{
    struct aspect aspect = attackers.aspect[0];
    for (int i = 1; i < attackers.origins; i++)
        aspect = worse_aspect(aspect, attackers.aspect[i]);
    const struct force force[2] = {attackers, {charging->defender, &aspect, NULL, 0}};
    struct melee_plan plan;
    /* Those who fired beside these may have left nobody to fight. */
    if (!fit(force[DEFENDER].unit)) {
        charging->outcome->winner = ATTACKER;
        return;
    }
    plan_melee(charging->play, force, charging->charge->order->rounds, &plan);
    struct melee_outcome melee = roll_melee(charging->play, &plan, force);
    charging->outcome->winner = melee.winner;
    charging->outcome->down[ATTACKER] += melee.down[ATTACKER];
    charging->outcome->down[DEFENDER] += melee.down[DEFENDER];
}

/* Those who arrive stand in the formation of the largest of them. */
static void fight_together(struct charging *charging, struct unit **arrived, int count)
{
    struct unit_room room;
    struct aspect aspect[MAX_PARTS];
    struct unit *whole = unit_copy(&room, largest_part(arrived, count));
    gather(whole, arrived, count);
    for (int i = 0; i < count; i++)
        for (int r = 0; r < charging->charge->attackers; r++)
            if (charging->runner[r].unit == arrived[i])
                aspect[i] = charging->runner[r].plan.aspect;
    whole->name = "the attackers";
    whole->prisoners = 0;
    const int confidence = whole->confidence, formation = whole->formation;
    fight(charging, (struct force){whole, aspect, arrived, count});
    scatter(charging->play, whole, arrived, count, true);
    share_confidence(whole, confidence, arrived, count);
    arrived[0]->prisoners += whole->prisoners;
    for (int i = 0; i < count; i++) {
        if (whole->formation == DISORGANIZED && formation != DISORGANIZED)
            set_formation(arrived[i], DISORGANIZED);
        thin_out(arrived[i]);
        arrived[i]->follow = whole->follow;
    }
}

/* Everything up to the melee. Returns whether the defender fled. */
static bool close_in(struct charging *charging)
{
    const struct charge *charge = charging->charge;
    const bool late = tests_on_arrival(charging->play->book, charge->order);
    set_off(charging);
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
    return late && defender_flees(charging, MELEE);
}

static void fight_arrivals(struct charging *charging)
{
    struct unit *arrived[MAX_PARTS];
    const struct aspect *aspect = NULL;
    int count = 0;
    for (int i = 0; i < charging->charge->attackers; i++) {
        const struct runner *runner = &charging->runner[i];
        if (runner->state == MELEE) {
            arrived[count++] = runner->unit;
            aspect = &runner->plan.aspect;
        }
    }
    if (count == 1 && is_machine(arrived[0]))
        overrun(charging, arrived[0], *aspect);
    else if (count == 1)
        fight(charging, (struct force){arrived[0], aspect, NULL, 0});
    else if (count)
        fight_together(charging, arrived, count);
}

static void settle(struct play *play, struct body *body, int confidence)
{
    scatter(play, &body->unit, body->part, body->parts, true);
    share_confidence(&body->unit, confidence, body->part, body->parts);
    for (int i = 0; i < body->parts; i++)
        body->part[i]->traits |= body->unit.traits & TRAIT(T_BLOODED);
}

static bool prepare(struct charging *charging)
{
    const struct charge *charge = charging->charge;
    struct unit *all[MAX_PARTS];
    for (int i = 0; i < charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        all[i] = runner->unit = &charge->attacker[i].unit;
        runner->state = BALKED;
        runner->spent = runner->stalled = 0;
        runner->confidence = runner->unit->confidence;
        if (is_machine(runner->unit) && charge->attackers > 1)
            return refuse(charging->play->error, "machines",
                          "[overruns-alone] A machine overruns by itself (our extension): charge "
                          "with %s{unit} alone.",
                          NAME(runner->unit));
        if (!plan_charge(charging->play, runner->unit, charging->defender, charge->order, i,
                         &runner->plan))
            return false;
    }
    return charge->attackers < 2 || parts_fit(all, charge->attackers, charging->play->error);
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
    if (runner->state == FLED || runner->state == MELEE)
        outcome->arrived |= BIT(i);
    outcome->gap[i] = runner->state == SHORT ? gap_of(runner) : NO_DISTANCE;
    outcome->advance[i] = runner->plan.range - (runner->state == FLED ? 0 : gap_of(runner));
    if (runner->state == REPULSED && !runner->stalled)
        outcome->back[i] = outcome->advance[i];
    else if (runner->state == MELEE && outcome->winner == DEFENDER)
        outcome->back[i] = fall_back(charging->play->book, &charging->charge->attacker[i]);
    else if (runner->state != BALKED)
        unit_moved(runner->unit);
}

bool roll_charge(struct play *play, const struct charge *charge, struct charge_outcome *outcome)
{
    struct charging charging;
    charging.play = play;
    charging.charge = charge;
    charging.defender = &charge->defender->unit;
    charging.partner_failed = false;
    charging.outcome = outcome;
    *outcome = (struct charge_outcome){.result = BALKED, .winner = NO_WINNER};
    if (!prepare(&charging))
        return false;

    const int confidence = charging.defender->confidence;
    const bool fled = close_in(&charging);
    fight_arrivals(&charging);
    for (int i = 0; i < charge->attackers; i++) {
        const struct runner *runner = &charging.runner[i];
        outcome->result = fled ? FLED : max_int(outcome->result, runner->state);
        set_trait(runner->unit, T_HIDDEN, false);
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
