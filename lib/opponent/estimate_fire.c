#include "opponent/estimate.h"
#include "rules/fire_weight.h"
#include "rules/hull.h"

#define DICE_WEIGHED 5   /* any more add to the total, but hardly to the chance of a hit */
#define ROCKET_HITS 2    /* for each that strikes */
#define FINE (SURE * 64) /* for products of many chances */

int share_at(int level)
{
    const int shares[] = {[CONFIDENT] = 100, [STEADY] = 91,   [SHAKEN] = 66,  [BROKEN] = 12,
                          [ROUTED] = 5,      [FRENZIED] = 90, [DESTROYED] = 0};
    return PER_CENT(shares[level]);
}

/* The chances that at least one of the firer's dice beats the range die, and that two do. */
static void chances_to_hit(const struct fire_plan *plan, int *one, int *two)
{
    const int dice = min_int(plan->dice_count, DICE_WEIGHED);
    int face[DICE_WEIGHED], none_sum = 0, single_sum = 0;
    for (int i = 0; i < dice; i++)
        face[i] = FINE / plan->dice[i];
    for (int roll = 1; roll <= plan->range_die; roll++) {
        const int64_t whole = (int64_t)FINE;
        int64_t none = whole, single = 0;
        for (int i = 0; i < dice; i++) {
            const int fails = min_int(FINE, roll * face[i]);
            single = (single * fails + none * (whole - fails)) / whole;
            none = none * fails / whole;
        }
        none_sum += (int)none;
        single_sum += (int)single;
    }
    *one = SURE - none_sum / (plan->range_die * (FINE / SURE));
    *two = max_int(0, *one - single_sum / (plan->range_die * (FINE / SURE)));
}

/* Times SURE, for fire that is effective with that chance: the rarer, the better it was rolled. */
static int mean_hits(const struct fire_plan *plan, int effective)
{
    int sum = 0;
    for (int i = 0; i < plan->dice_count; i++)
        sum += (plan->dice[i] + 1) * SURE / 2;
    sum += part_of(sum, SURE - effective) / 4;
    return sum / plan->range_die * (plan->doubling || plan->strike.doubled ? 2 : 1);
}

static int chance_to_fail(const struct rulebook *book, const struct unit *target,
                          struct grounds grounds, unsigned rows)
{
    struct shifts terms;
    grounds.rows |= rows;
    const int threat = threat_of(book, target, grounds, &terms);
    return threat == NO_TEST ? 0
                             : SURE - chance_above(target->quality, target->leadership + threat);
}

/* That the target fails a test, after fire that is effective with a chance, and then fells so many.
 */
static int chance_to_shake(const struct rulebook *book, const struct unit *target,
                           const struct fire_plan *plan, int effective, int felled)
{
    const int figures = max_int(1, fit(target));
    struct grounds grounds = plan->grounds;
    grounds.left = figures;
    if (plan->sniping && felled < least_telling(figures) * SURE)
        effective = part_of(effective, felled / (2 * least_telling(figures)));
    const int any = part_of(effective, min_int(felled, SURE * felled / (felled + SURE / 3)));
    const int heavy = feels_by_weight(book, figures) ? least_heavy(figures) : figures / 2 + 1;
    const int grave =
        part_of(any, min_int(SURE, felled / (2 * figures) + max_int(0, felled / heavy - SURE / 2)));
    const unsigned shelled = plan->firers.guns >= ARTILLERY ? BIT(S_ARTILLERY) : 0;
    const int idly = plan->sniping || shelled ? 0 : chance_to_fail(book, target, grounds, 0);
    return part_of(SURE - any, idly) +
           part_of(any - grave,
                   chance_to_fail(book, target, grounds, shelled | BIT(S_CASUALTIES))) +
           part_of(grave, chance_to_fail(book, target, grounds, shelled | BIT(S_HEAVY_CASUALTIES)));
}

static struct fire_estimate at_troops(const struct rulebook *book, const struct unit *target,
                                      const struct fire_plan *plan)
{
    int marker, effective, hits;
    if (plan->shot == SMOKE) {
        marker = effective = chance_above(plan->dice[0], plan->smoke_score);
        hits = fit(target) * SURE / 2;
    } else if (!plan->range_die) {
        marker = effective = min_int(SURE, plan->dice_count * SURE / ROCKET_HITS_ON);
        hits = ROCKET_HITS * SURE;
    } else {
        chances_to_hit(plan, &marker, &effective);
        effective = plan->ignoring ? marker : effective;
        hits = mean_hits(plan, effective);
    }
    const int figures = max_int(1, fit(target)), level = min_int(target->confidence, FRENZIED);
    const int struck = part_of(hits, chance_higher(plan->strike.impact, plan->strike.armour));
    /* Several hits may fall on one man. */
    const int felled = (int)((int64_t)struck * figures * SURE / (figures * SURE + struck * 2 / 3));
    const int casualties = part_of(min_int(felled, figures * SURE), effective);
    const int lower = min_int(calm_level(level) + 1, ROUTED);
    const int dismay = part_of(chance_to_shake(book, target, plan, effective, felled),
                               max_int(0, share_at(level) - share_at(lower)) * 5 / 4);
    return (struct fire_estimate){
        plan->ignoring || plan->sniping ? 0 : marker, casualties,
        min_int(share_at(level), part_of(casualties / figures, share_at(level)) + dismay)};
}

static struct fire_estimate at_machine(const struct unit *machine, const struct fire_plan *plan)
{
    int one = SURE / ROCKET_HITS_ON, two = 0;
    if (plan->shot == HARMLESS)
        return (struct fire_estimate){0};
    if (plan->range_die)
        chances_to_hit(plan, &one, &two);
    const int armour = armour_score(plan, armour_faces(plan));
    const int glancing = plan->shot == PIECE_AT_HULL ? one - two : 0;
    const int full = plan->shot == PIECE_AT_HULL ? 2 : 1;
    const int pierced =
        part_of(glancing, chance_higher(impact_score(plan, plan->hull_impact, 1), armour)) +
        part_of(two, chance_higher(impact_score(plan, plan->hull_impact, full), armour));
    return (struct fire_estimate){pierced, 0,
                                  pierced * (1 + full) / (2 * max_int(1, machine->hull))};
}

static struct fire_estimate estimate_shot(const struct rulebook *book, const struct unit *target,
                                          const struct fire_plan *plan)
{
    return plan->at_machine && plan->shot != SMOKE ? at_machine(target, plan)
                                                   : at_troops(book, target, plan);
}

struct fire_estimate estimate_fire(const struct rulebook *book, const struct unit *firer,
                                   const struct unit *target, const struct fire_plan *plan)
{
    struct fire_estimate sum = estimate_shot(book, target, plan);
    struct fire_plan next;
    for (int shot = 1; shot < plan->shots; shot++) {
        if (!plan_next_shot(&(struct play){book}, firer, target, plan, shot, &next))
            continue;
        const struct fire_estimate more = estimate_shot(book, target, &next);
        sum.marker += part_of(SURE - sum.marker, more.marker);
        sum.casualties += more.casualties;
        sum.harm += part_of(SURE - sum.harm, more.harm);
    }
    return sum;
}
