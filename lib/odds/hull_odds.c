/* One shot at a machine. It is a small tree: how well it hits, how far it pierces, and what that
 * does to the crew. */
#include "odds/kernel.h"
#include "rules/hull.h"
#include "rules/machine.h"
#include <stdlib.h>

struct tree {
    struct aftermath after;
    struct odds *odds;
    double *binomial; /* room for one of each fit figure */
};

static void add(const struct tree *tree, enum measure which, int value, double chance)
{
    tree->odds->dist[which].chance[value] += chance;
}

/* Adds `already` and then each of so many men, who have the same chance. Returns that of all. */
static double add_men(const struct tree *tree, enum measure which, int already, int men,
                      double each, double chance)
{
    double *count = tree->binomial;
    count[0] = 1;
    for (int man = 1; man <= men; man++) {
        count[man] = 0;
        add_maybe(count, man - 1, 1, each);
    }
    for (int i = 0; i <= men; i++)
        add(tree, which, already + i, chance * count[i]);
    return count[men];
}

/* All that follows once the hull and a crew hit are known. */
static void add_end(const struct tree *tree, struct shock shock, int hull_lost, enum blow blow,
                    double chance)
{
    const struct unit *machine = tree->after.target;
    const int hull = machine->hull - hull_lost, fell = blow >= WOUND, left = fit(machine) - fell;
    const bool all_hands = hull < 0 && has(machine, T_AIRBORNE);
    double wound = 0, kill = all_hands;
    struct strike wreck;
    plan_wreck(tree->after.book, machine, &wreck);
    if (hull < 0 && !all_hands)
        blow_chances(&wreck, &wound, &kill);
    add(tree, M_HULL_LOST, hull_lost, chance);
    add_men(tree, M_WOUNDED, blow == WOUND && !all_hands, left, wound, chance);
    add_men(tree, M_KILLED, all_hands ? fell : blow == KILL, left, kill, chance);
    const double all = add_men(tree, M_CASUALTIES, fell, left, wound + kill, chance);
    if (hull > 0 && !has(machine, T_DISABLED)) {
        add_tests(&tree->after, shock, fell, chance, blow == KILL ? chance : 0);
        return;
    }
    const int level =
        has(machine, T_DISABLED) ? machine->confidence : bailing_level(machine->confidence);
    add(tree, M_CONFIDENCE, DESTROYED, chance * all);
    add(tree, M_CONFIDENCE, level, chance * (1 - all));
}

static void add_pierced(const struct tree *tree, int pierced, double chance)
{
    const struct fire_plan *plan = tree->after.plan;
    struct shock shock = shock_of(plan, true);
    double wound = 0, kill = 0;
    add_hull_shock(&shock, hull_cost(plan, pierced));
    if (crew_hits(tree->after.target, pierced))
        blow_chances(&plan->strike, &wound, &kill);
    add_end(tree, shock, hull_cost(plan, pierced), NO_HARM, chance * (1 - wound - kill));
    add_end(tree, shock, hull_cost(plan, pierced), WOUND, chance * wound);
    add_end(tree, shock, hull_cost(plan, pierced), KILL, chance * kill);
}

static void add_glancing(const struct tree *tree, int successes, double chance)
{
    const struct fire_plan *plan = tree->after.plan;
    struct unit stalled = *tree->after.target;
    struct tree then = *tree;
    struct shock shock = shock_of(plan, true);
    double stops = 0;
    for (int roll = 1; may_be_immobilised(&stalled) && roll <= plan->hull_impact; roll++)
        stops += (1 - chance_to_beat(RUNNING_GEAR_DIE, impact_score(plan, roll, successes) - 1)) *
                 IMMOBILISES_ON / 6 / plan->hull_impact;
    add_end(tree, shock, 0, NO_HARM, chance * (1 - stops));
    set_trait(&stalled, T_IMMOBILISED, true);
    then.after.target = &stalled;
    shock.immobilised = true;
    add_end(&then, shock, 0, NO_HARM, chance * stops);
}

static void add_hit(const struct tree *tree, int successes, double chance)
{
    const struct fire_plan *plan = tree->after.plan;
    const bool piece = plan->shot == PIECE_AT_HULL;
    int ways[3] = {0};
    for (int impact = 1; impact <= plan->hull_impact; impact++)
        for (int armour = 1; armour <= armour_faces(plan); armour++)
            ways[piercing(impact_score(plan, impact, successes), armour_score(plan, armour))]++;
    add(tree, M_HITS, 1, chance);
    for (int pierced = 0; pierced < COUNT(ways); pierced++) {
        const double share = chance * ways[pierced] / (plan->hull_impact * armour_faces(plan));
        add(tree, M_FIRE_RESULT, pierced || !piece ? EFFECTIVE : SUPPRESSED, share);
        if (pierced || !piece)
            add_pierced(tree, pierced, share);
        else
            add_glancing(tree, successes, share);
    }
}

static void add_miss(const struct tree *tree, enum fire_result result, double chance)
{
    add(tree, M_FIRE_RESULT, result, chance);
    add(tree, M_HITS, 0, chance);
    add_end(tree, shock_of(tree->after.plan, false), 0, NO_HARM, chance);
}

/* The result that the same dice would have against troops says how many of them succeed. */
static bool weigh_dice(const struct rulebook *book, const struct fire_plan *plan,
                       const struct unit *firer, struct work *work, struct odds *odds,
                       double result[EFFECTIVE + 1])
{
    if (!hits_kernel(book, plan, firer, work, odds))
        return false;
    for (int i = NO_EFFECT; i <= EFFECTIVE; i++)
        result[i] = plan->shot == HARMLESS ? i == NO_EFFECT : odds->dist[M_FIRE_RESULT].chance[i];
    dist_free(&odds->dist[M_FIRE_RESULT]);
    dist_free(&odds->dist[M_HITS]);
    /* Fire that can do nothing is not rolled, so no gun jams in it. */
    for (enum measure m = M_JAMMED; m <= M_MISFIRES && plan->shot == HARMLESS; m++)
        for (int i = 0; i < odds->dist[m].count; i++)
            odds->dist[m].chance[i] = !i;
    return true;
}

bool hull_kernel(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, const struct unit *machine, struct work *work,
                 struct odds *odds)
{
    const int crew = fit(machine);
    const int highest[MEASURE_COUNT] = {
        [M_FIRE_RESULT] = EFFECTIVE, [M_HITS] = 1,          [M_WOUNDED] = crew,
        [M_KILLED] = crew,           [M_CASUALTIES] = crew, [M_HULL_LOST] = 2,
        [M_CONFIDENCE] = DESTROYED};
    double result[EFFECTIVE + 1];
    bool going = weigh_dice(book, plan, firer, work, odds, result);
    for (enum measure m = 0; going && m < MEASURE_COUNT; m++)
        going = !highest[m] || odds_begin(work, odds, m, 0, highest[m]);
    const struct tree tree = {{book, plan, machine, odds->dist[M_CONFIDENCE].chance},
                              odds,
                              going ? work_alloc(work, (size_t)crew + 1, sizeof(double)) : NULL};
    if (!tree.binomial)
        return false;
    add_miss(&tree, NO_EFFECT, result[NO_EFFECT]);
    if (plan->shot == PIECE_AT_HULL)
        add_hit(&tree, 1, result[SUPPRESSED]);
    else
        add_miss(&tree, SUPPRESSED, result[SUPPRESSED]);
    add_hit(&tree, plan->shot == PIECE_AT_HULL ? 2 : 1, result[EFFECTIVE]);
    free(tree.binomial);
    return true;
}
