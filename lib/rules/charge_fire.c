/* Fire at a charge, and the test to press on through it. */
#include "rules/charging.h"
#include "rules/fire_weight.h"

/* Under closing-fire, those who have arrived with their first move are the nearest of all. */
static struct runner *nearest_target(struct charging *charging, unsigned passed_over)
{
    const enum charge_result closest = rule(charging->play, R_CLOSING_FIRE) ? MELEE : SHORT;
    struct runner *nearest = NULL;
    for (int i = 0; i < charging->charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        if (runner->state >= SHORT && runner->state <= closest && !(passed_over & BIT(i)) &&
            !runner->handful && (!nearest || gap_of(runner) < gap_of(nearest)))
            nearest = runner;
    }
    return nearest;
}

/* Those on whom fire at this unit falls: under one-charge, all who come from the same side. */
static unsigned beside(const struct charging *charging, const struct runner *runner)
{
    const int which = (int)(runner - charging->runner);
    const uint8_t *face = charging->charge->order->face;
    const bool square = charging->defender->formation == SQUARE;
    unsigned members = BIT(which);
    for (int i = 0; charging->as_one && i < charging->charge->attackers; i++)
        if (square ? face[i] == face[which]
                   : charging->runner[i].plan.aspect.struck == runner->plan.aspect.struck)
            members |= BIT(i);
    return members;
}

/* What the fire does to a unit that charges by itself: it comes on, stalls or is repulsed. */
static void take_fire(struct charging *charging, struct runner *runner, bool at_machine,
                      const struct fire_outcome *fired)
{
    const struct rulebook *book = charging->play->book;
    struct unit *target = runner->unit;
    struct shifts terms;
    /* Only the loss of hull can turn a machine back. */
    const int harm = at_machine ? fired->hull_lost : casualties_felt(&fired->losses);
    const bool wrecked = at_machine != is_machine(target), lost = !fit(target) || wrecked;
    if (at_machine)
        threat_terms(book, target, harm, "hull lost", &terms);
    else
        press_on_terms(book, target, harm, runner->figures, &terms);
    shift_if(&terms, runner->plan.barricade, runner->plan.barricade, "hard cover (barricades)");
    runner->stalled |= fired->shock.immobilised | wrecked;
    /* A machine that is stopped at point-blank range overruns nobody. */
    if (runner->stalled)
        runner->state = SHORT;
    if (!lost && (!harm || runner->stalled || dares(charging, target, "Press on", terms)))
        return;
    runner->state = REPULSED;
    charging->partner_failed = true;
    if (!wrecked)
        suppress(target);
}

/* Under one-charge they all come on, or are all repulsed. */
static void press_on_as_one(struct charging *charging, int felt)
{
    struct wave wave;
    struct charge_plan plan;
    struct shifts terms;
    int figures = 0;
    if (!charging->as_one || !felt)
        return;
    const struct unit *whole = plan_wave(charging, &wave, &plan);
    EACH_RUNNER (charging, runner)
        figures += runner->figures;
    press_on_terms(charging->play->book, whole, felt, figures, &terms);
    shift_if(&terms, plan.barricade, plan.barricade, "hard cover (barricades)");
    if (fit(whole) && dares(charging, whole, "Press on", terms))
        return;
    EACH_RUNNER (charging, runner) {
        runner->state = REPULSED;
        suppress(runner->unit);
    }
}

/* False if the firer has nothing that bears. Adds the casualties that they feel to `felt`. */
static bool fire_on(struct charging *charging, struct unit *firer, struct runner *runner, int *felt)
{
    struct play *play = charging->play;
    const bool defends = firer == charging->defender;
    const int range = defends ? gap_of(runner) : charging->charge->order->support_range;
    struct aspect aspect = runner->plan.aspect;
    struct fire_plan plan;
    struct shifts terms;
    struct wave wave;
    form_wave(charging, beside(charging, runner), &wave);
    struct unit *target = charging->as_one ? gather_wave(&wave) : runner->unit;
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
        wave.parts > 1 ? target->name : NAME(target), INCHES(range), plan.firers.band);
    if (runner->state == MELEE)
        say(play, "as it arrives (closing-fire)");
    const struct fire_outcome fired = roll_fire_losses(play, &plan, firer, target);
    charging->outcome->fired_on = true;
    charging->outcome->defender_fired |= defends;
    charging->outcome->down[ATTACKER] += casualties(&fired.losses);
    *felt += casualties_felt(&fired.losses);
    for (int p = 0; p < wave.parts; p++)
        blood(fired.shock, wave.part[p]);
    if (fired.losses.leader_fell && fit(target))
        replace_leader(play, target);
    if (charging->as_one)
        scatter_wave(play, &wave);
    else
        take_fire(charging, runner, plan.at_machine, &fired);
    return true;
}

/* It fires at the nearest; under closing-fire, a square has a face for each of four. One who has
 * arrived where no fire bears does not spare those who are still coming on. */
void defend(struct charging *charging, enum defensive_fire when)
{
    struct unit *defender = charging->defender;
    struct runner *runner;
    unsigned met = 0;
    int felt = 0;
    EACH_RUNNER (charging, each)
        if (each->plan.aspect.screened && gap_of(each) >= each->plan.aspect.screened)
            met |= BIT(each - charging->runner);
    if (!fires_at_charge(charging->charge->order, defender, when))
        return;
    for (int shots = shots_at_charge(charging->play->book, defender);
         shots && (runner = nearest_target(charging, met));) {
        met |= beside(charging, runner);
        shots -= fire_on(charging, defender, runner, &felt) || runner->state == SHORT;
    }
    press_on_as_one(charging, felt);
}

void support(struct charging *charging)
{
    struct runner *runner = nearest_target(charging, 0);
    int felt = 0;
    if (runner)
        fire_on(charging, &charging->charge->supporter->unit, runner, &felt);
    press_on_as_one(charging, felt);
}
