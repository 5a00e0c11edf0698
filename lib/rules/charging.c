#include "rules/charging.h"

unsigned runners_from(const struct charging *charging, enum charge_result state)
{
    unsigned members = 0;
    for (int i = 0; i < charging->charge->attackers; i++)
        members |= charging->runner[i].state >= state ? BIT(i) : 0;
    return members;
}

/* The largest, and of those the lowest quality. */
static int lead_of(const struct charging *charging, unsigned members)
{
    const struct runner *runner = charging->runner;
    int lead = lowest_bit(members);
    for (unsigned left = members; left; left &= left - 1) {
        const int i = lowest_bit(left), more = runner[i].figures - runner[lead].figures;
        if (more > 0 || (!more && runner[i].unit->quality < runner[lead].unit->quality))
            lead = i;
    }
    return lead;
}

/* Returns the figures that it began with. */
static int add_runner(struct wave *wave, const struct runner *runner)
{
    wave->part[wave->parts] = runner->unit;
    wave->aspect[wave->parts] = runner->plan.aspect;
    wave->handful[wave->parts++] = runner->handful;
    return runner->figures;
}

int form_wave(const struct charging *charging, unsigned members, struct wave *wave)
{
    const int lead = lead_of(charging, members);
    int figures = 0;
    wave->parts = 0;
    figures += add_runner(wave, &charging->runner[lead]);
    for (members &= ~BIT(lead); members; members &= members - 1)
        figures += add_runner(wave, &charging->runner[lowest_bit(members)]);
    return figures;
}

struct unit *plan_wave(const struct charging *charging, struct wave *wave, struct charge_plan *plan)
{
    const unsigned all = runners_from(charging, BALKED);
    form_wave(charging, all, wave);
    struct unit *whole = gather_wave(wave);
    *plan = charging->runner[lead_of(charging, all)].plan;
    plan->aspect = aspect_of_wave(wave);
    plan_nerve(charging->play->book, whole, charging->defender, plan);
    for (int i = 0; i < charging->charge->attackers; i++)
        if (!charging->runner[i].handful)
            plan->die = min_int(plan->die, charging->runner[i].plan.die);
    return whole;
}

bool dares(struct charging *charging, const struct unit *unit, const char *label,
           struct shifts terms)
{
    shift_if(&terms, charging->partner_failed, 1, "a partner has failed");
    if (react_in_numbers(charging->play, label, unit, &terms, charging->odds))
        return true;
    charging->partner_failed = true;
    return false;
}

static bool plan_runners(struct charging *charging)
{
    const struct charge *charge = charging->charge;
    struct unit *all[MAX_PARTS];
    for (int i = 0; i < charge->attackers; i++) {
        struct runner *runner = &charging->runner[i];
        all[i] = runner->unit = &charge->attacker[i].unit;
        runner->state = BALKED;
        runner->spent = runner->stalled = runner->handful = 0;
        runner->confidence = runner->unit->confidence;
        runner->figures = fit(runner->unit);
        if (is_machine(runner->unit) && charge->attackers > 1)
            return refuse(charging->play->error, "machines",
                          "[overruns-alone] A machine overruns by itself (our extension): charge "
                          "with %s{unit} alone.",
                          NAME(runner->unit));
        if (!plan_charge(charging->play, runner->unit, charging->defender, charge->order, i,
                         &runner->plan))
            return false;
        /* The wary do not close, so no charge that has them in it is one body. */
        charging->as_one &= !runner->plan.fires;
    }
    return charge->attackers < 2 || parts_fit(all, charge->attackers, charging->play->error);
}

bool begin_charging(struct charging *charging, struct play *play, const struct charge *charge)
{
    struct wave wave;
    charging->play = play;
    charging->charge = charge;
    charging->defender = &charge->defender->unit;
    charging->as_one = rule(play, R_ONE_CHARGE) && charge->attackers > 1;
    charging->partner_failed = false;
    charging->die = 0;
    if (!plan_runners(charging))
        return false;
    const unsigned all = runners_from(charging, BALKED);
    const int largest = charging->runner[lead_of(charging, all)].figures;
    EACH_RUNNER (charging, runner)
        runner->handful = charging->as_one && is_handful(runner->figures, largest);
    const int figures = form_wave(charging, all, &wave);
    charging->aspect = aspect_of_wave(&wave);
    charging->odds =
        count_numbers(play->book, wave.part[0], figures, charging->defender, charging->aspect)
            .odds[ATTACKER];
    return true;
}
