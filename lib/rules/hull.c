#include "rules/hull.h"
#include "rules/machine.h"

/* The flank and rear, and the top as the air sees it, are a class thinner but never bare. */
void plan_hull_shot(const struct rulebook *book, const struct unit *machine, int impact,
                    struct fire_plan *plan)
{
    const struct aspect aspect = plan->order.aspect;
    const bool thinner = aspect.struck != IN_FRONT || aspect.airborne[ATTACKER];
    plan->armour_class = machine->armour_class - (thinner && machine->armour_class > 1);
    plan->hull_impact = impact;
    if (plan->firers.guns == ARTILLERY)
        plan->shot = PIECE_AT_HULL;
    else
        plan->shot = plan->armour_class >= PROOF_CLASS ? HARMLESS : OTHER_AT_HULL;
    plan_plain_strike(book, machine, CREW_IMPACT, 6, &plan->strike);
}

void plan_wreck(const struct rulebook *book, const struct unit *machine, struct strike *strike)
{
    plan_plain_strike(book, machine, CREW_IMPACT, 4, strike);
}

void say_hull_shot(struct play *play, const struct fire_plan *plan)
{
    stage(play, "Armour");
    if (plan->shot == HARMLESS) {
        say(play, "class %d is proof against all but artillery (extension)", plan->armour_class);
        return;
    }
    say(play, "impact d%d%s", plan->hull_impact,
        plan->shot == PIECE_AT_HULL ? phrase(" x calibre %d", impact_score(plan, 1, 1)).text : "");
    say(play, "v %s (extension)",
        plan->armour_class ? phrase("d12 x class %d", plan->armour_class).text : "d6 for class 0");
}

static void roll_glancing_hit(struct play *play, const struct fire_plan *plan, struct unit *machine,
                              int successes, struct fire_outcome *outcome)
{
    stage(play, "Glancing");
    say(play, "d6: %s%d puts its guns out",
        may_be_immobilised(machine) ? "1-2 may immobilise it, " : "", GUNS_OUT_ON);
    const int roll = roll_die(play, 6, machine->name, "die for a glancing hit");
    if (roll == GUNS_OUT_ON) {
        verdict(play, "guns out");
        set_trait(machine, T_GUNS_OUT, true);
    }
    if (roll > IMMOBILISES_ON || !may_be_immobilised(machine))
        return;
    stage(play, "Tracks");
    say(play, "impact d%d x %d v d%d", plan->hull_impact, impact_score(plan, 1, successes),
        RUNNING_GEAR_DIE);
    const int impact = impact_score(
        plan, roll_die(play, plan->hull_impact, plan->strike.striker, "impact die"), successes);
    outcome->shock.immobilised =
        impact > roll_die(play, RUNNING_GEAR_DIE, machine->name, "die for the tracks");
    steps_lead(play->steps, "v");
    verdict(play, outcome->shock.immobilised ? "immobilised" : "-");
    set_trait(machine, T_IMMOBILISED, outcome->shock.immobilised);
}

int roll_at_hull(struct play *play, const struct fire_plan *plan, struct unit *machine,
                 int successes, struct wounds *wounds, struct fire_outcome *outcome)
{
    say_hull_shot(play, plan);
    const int impact = impact_score(
        plan, roll_die(play, plan->hull_impact, plan->strike.striker, "impact die"), successes);
    const int armour =
        armour_score(plan, roll_die(play, armour_faces(plan), machine->name, "armour die"));
    steps_lead(play->steps, "v");
    const int pierced = piercing(impact, armour), lost = hull_cost(plan, pierced);
    stage(play, "%s", pierced ? "Pierced" : "Held");
    say(play, "%d against %d%s", impact, armour, pierced == 2 ? ", more than double" : "");
    if (lost)
        say(play, "%d hull", lost);
    if (crew_hits(machine, pierced))
        say(play, "a crew hit");
    machine->hull -= lost;
    outcome->hull_lost += lost;
    outcome->total += impact;
    add_hull_shock(&outcome->shock, lost);
    roll_wounds(play, &plan->strike, machine, crew_hits(machine, pierced), wounds);
    if (!pierced && plan->shot == PIECE_AT_HULL)
        roll_glancing_hit(play, plan, machine, successes, outcome);
    return pierced;
}

static struct losses lose_all_hands(struct unit *machine)
{
    const struct losses losses = {.killed = fit(machine)};
    for (int i = 0; i < machine->count; i++)
        if (machine->figure[i].state < DEAD)
            set_state(machine, i, DEAD);
    return losses;
}

void roll_wreck(struct play *play, struct unit *machine, struct losses *losses)
{
    const bool aloft = has(machine, T_AIRBORNE);
    struct strike strike;
    if (machine->hull >= 0) {
        settle_machine(machine);
        return;
    }
    stage(play, "Destroyed");
    say(play, "%s", aloft ? "aloft, and lost with all hands" : "each of the crew takes a hit");
    if (aloft) {
        losses->killed += losses->wounded + lose_all_hands(machine).killed;
        losses->wounded = losses->light = 0;
    } else if (fit(machine)) {
        plan_wreck(play->book, machine, &strike);
        const struct losses more = roll_for_each_man(play, &strike, machine);
        losses->wounded += more.wounded;
        losses->killed += more.killed;
        losses->light += more.light;
        losses->leader_fell |= more.leader_fell;
    }
    disable(machine);
}
