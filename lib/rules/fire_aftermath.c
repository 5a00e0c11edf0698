/* What fire does to those left standing: markers, a new leader, and the confidence test. */
#include "rules/fire_weight.h"
#include "rules/movement.h"

void blood(struct shock shock, struct unit *target)
{
    if (!shock.felt)
        return;
    if (target->quality == GREEN && !(target->traits & (TRAIT(T_BLOODED) | TRAIT(T_PANIC_TESTED))))
        set_trait(target, T_PANIC_DUE, true);
    set_trait(target, T_BLOODED, true);
}

static void name_the_test(struct play *play, const struct fire_plan *plan,
                          const struct fire_outcome *outcome, const struct unit *target)
{
    struct shifts terms;
    struct grounds grounds = grounds_after(plan, outcome->shock, &outcome->losses, INT_MAX);
    if (threat_of(play->book, target, grounds, &terms) == NO_TEST)
        return;
    stage(play, "Morale");
    say(play, "a confidence test would be due");
    say_threat(play, &terms);
    say(play, "but the target's figures were not given");
}

/* What one part of a formation lost, before it is given its figures back. */
static struct losses losses_of_part(const struct unit *part, const struct figure *after)
{
    struct losses losses = {0};
    const int leader = leader_of(part);
    for (int i = 0; i < part->count; i++) {
        if (!is_fit(part->figure[i]))
            continue;
        losses.wounded += after[i].state == UNTREATED;
        losses.killed += after[i].state == DEAD;
        if (i == leader)
            losses.leader_killed = after[i].state == DEAD;
    }
    return losses;
}

/* Each part has its own grounds. Returns the highest threat that any of them faced. */
static int test_apart(struct play *play, const struct fire_plan *plan,
                      const struct fire_outcome *outcome, struct body *target)
{
    struct grounds grounds[MAX_PARTS];
    const struct figure *after = target->unit.figure;
    int added = outcome->losses.added, highest = NO_TEST;
    after += target->unit.count;
    for (int i = target->parts - 1; i >= 0; i--) {
        const struct unit *part = target->part[i];
        after -= part->count;
        struct losses losses = losses_of_part(part, after);
        losses.added = min_int(added, casualties(&losses));
        added -= losses.added;
        grounds[i] = grounds_after(plan, outcome->shock, &losses, fit(part));
        grounds[i].untreated = part->tally[UNTREATED];
        if (has(part, T_BLOODED))
            grounds[i].rows &= ~BIT(S_FIRST_FIRE) | plan->order.situations;
    }
    scatter(play, &target->unit, target->part, target->parts, false);
    for (int i = 0; i < target->parts; i++)
        if (fit(target->part[i]))
            highest = max_int(highest, check_confidence(play, target->part[i], grounds[i]));
    target->unit.confidence = lowest_confidence(target->part, target->parts);
    return highest;
}

static int test_as_one(struct play *play, const struct fire_plan *plan,
                       const struct fire_outcome *outcome, struct body *target, int figures)
{
    struct unit *unit = &target->unit;
    const int before = unit->confidence;
    if (outcome->losses.leader_fell && fit(unit))
        replace_leader(play, unit);
    scatter(play, unit, target->part, target->parts, true);
    if (!fit(unit) || (plan->at_machine && has(unit, T_DISABLED)))
        return NO_TEST;
    int threat = check_confidence(play, unit,
                                  grounds_after(plan, outcome->shock, &outcome->losses, figures));
    share_confidence(unit, before, target->part, target->parts);
    return threat;
}

struct fire_outcome roll_fire(struct play *play, const struct fire_plan *plan, struct unit *firer,
                              struct body *target)
{
    struct unit *unit = &target->unit;
    const int figures = fit(unit);
    struct fire_outcome outcome = roll_fire_losses(play, plan, firer, unit);
    weigh_fire(play, plan, figures, &outcome);
    /* A crew that has bailed out has its one marker. */
    if (!plan->ignoring && !outcome.shock.slight && plan->at_machine == is_machine(unit)) {
        if (outcome.marks)
            suppress(unit);
        if (outcome.losses.leader_fell && fit(unit))
            suppress(unit);
    }
    if (!has(unit, T_SIZED))
        name_the_test(play, plan, &outcome, unit);
    else if (target->parts && !target->as_one)
        outcome.threat = test_apart(play, plan, &outcome, target);
    else
        outcome.threat = test_as_one(play, plan, &outcome, target, figures);

    blood(outcome.shock, unit);
    for (int i = 0; i < target->parts; i++)
        blood(outcome.shock, target->part[i]);
    if (outcome.smoked)
        outcome.back = fall_back(play->book, target);
    return outcome;
}
