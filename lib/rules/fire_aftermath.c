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

/* A part of a formation, and its own grounds for a test. */
struct tester {
    struct unit *part;
    int lost;
    struct grounds grounds;
};

/* The part that lost most, or else the largest, and of those the lowest in quality. */
static bool is_harder_hit(const struct tester *one, const struct tester *other)
{
    if (one->lost != other->lost)
        return one->lost > other->lost;
    if (one->grounds.left != other->grounds.left)
        return one->grounds.left > other->grounds.left;
    return one->part->quality <= other->part->quality;
}

/* One attack tests one part, among those that have anyone left. */
static int test_one_part(struct play *play, const struct fire_plan *plan,
                         const struct fire_outcome *outcome, struct body *target)
{
    struct tester tester = {NULL};
    const struct figure *after = target->unit.figure + target->unit.count;
    int added = outcome->losses.added;
    for (int i = target->parts - 1; i >= 0; i--) {
        struct unit *part = target->part[i];
        after -= part->count;
        struct losses losses = losses_of_part(part, after);
        losses.added = min_int(added, casualties(&losses));
        added -= losses.added;
        struct tester each = {part, casualties(&losses),
                              grounds_after(plan, outcome->shock, &losses, fit(part))};
        each.grounds.untreated = part->tally[UNTREATED];
        if (has(part, T_BLOODED))
            each.grounds.rows &= ~BIT(S_FIRST_FIRE) | plan->order.situations;
        if (each.lost < fit(part) && (!tester.part || is_harder_hit(&each, &tester)))
            tester = each;
    }
    scatter(play, &target->unit, target->part, target->parts, false);
    const int threat = tester.part ? check_confidence(play, tester.part, tester.grounds) : NO_TEST;
    target->unit.confidence = lowest_confidence(target->part, target->parts);
    return threat;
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
        outcome.threat = test_one_part(play, plan, &outcome, target);
    else
        outcome.threat = test_as_one(play, plan, &outcome, target, figures);

    blood(outcome.shock, unit);
    for (int i = 0; i < target->parts; i++)
        blood(outcome.shock, target->part[i]);
    if (outcome.smoked)
        outcome.back = fall_back(play->book, target);
    return outcome;
}
