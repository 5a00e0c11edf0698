#include "opponent/arms.h"
#include "rules/fire_weight.h"
#include "rules/numbers.h"

#define ROUNDS_WEIGHED 3

/* Those who charge together, as the largest of them with the figures of all. */
struct attackers {
    struct unit whole;
    struct aspect aspect;
    int die, way, faces;
};

int chance_to_reach(int die, int moves, int way)
{
    const int short_of = divide_up(way, combat_move(1)) - 1; /* the highest total that fails */
    if (moves < 2)
        return chance_above(die, short_of);
    if (short_of <= die)
        return SURE - SURE * max_int(0, short_of) * (short_of - 1) / (2 * die * die);
    const int spare = max_int(0, 2 * die - short_of);
    return SURE * spare * (spare + 1) / (2 * die * die);
}

static int chance_to_pass(const struct unit *unit, int threat, int odds)
{
    const int passes = chance_above(unit->quality, unit->leadership + threat);
    return odds == HANDFUL_ODDS ? SURE : passes + (SURE - passes) * odds / NUMBERS_DIE;
}

static void unite_chargers(const struct rulebook *book, const struct charger *charger, int chargers,
                           struct attackers *all)
{
    const struct charger *lead = charger;
    int figures = 0, confidence = CONFIDENT;
    int64_t way = 0;
    bool frenzied = true;
    all->aspect = charger->aspect;
    all->die = MAX_FACES;
    for (const struct charger *each = charger; each < charger + chargers; each++) {
        const int more = each->figures - lead->figures;
        lead = more > 0 || (!more && each->unit->quality < lead->unit->quality) ? each : lead;
        figures += each->figures;
        way += (int64_t)each->way * each->figures;
        confidence = max_int(confidence, calm_level(each->unit->confidence));
        frenzied &= each->unit->confidence == FRENZIED;
        all->aspect = worse_aspect(all->aspect, each->aspect);
        all->die = min_int(all->die, max_int(1, combat_die(book, each->unit)));
    }
    all->whole = *lead->unit;
    all->whole.tally[FIT] = clamp(figures, 1, MAX_FIGURES);
    all->whole.tally[LIGHTLY_WOUNDED] = 0;
    all->whole.confidence = frenzied ? FRENZIED : confidence;
    all->way = (int)(way / max_int(1, figures));
    all->faces = min_int(1 + chargers / 2, SQUARE_FACES);
}

/* That they come on through the defender's fire, which leaves them fewer. */
static int chance_through_fire(const struct rulebook *book, struct attackers *all, int odds,
                               int barricade, const struct unit *defender)
{
    struct fire_plan plan;
    struct shifts terms;
    const int figures = fit(&all->whole), left = max_int(0, all->way - combat_move(all->die) / 2);
    if (is_beaten(defender) ||
        !plan_defensive_fire(&(struct play){book}, defender, &all->whole, all->aspect, left, &plan))
        return SURE;
    const struct fire_estimate fire = estimate_fire(book, defender, &all->whole, &plan);
    int fires = defender->suppression ? chance_to_pass(defender, defender->suppression, 0) : SURE;
    if (!book->rule[R_CLOSING_FIRE])
        fires = part_of(fires, SURE - chance_to_reach(all->die, 1, all->way));
    if (is_machine(&all->whole))
        return SURE - part_of(fires, fire.harm);
    const int felled = fire.casualties * min_int(all->faces, shots_at_charge(book, defender));
    const int felt = min_int(felled, SURE * felled / (felled + SURE / 2));
    press_on_terms(book, &all->whole, felt ? (felled + felt / 2) / felt : 0, figures, &terms);
    all->whole.tally[FIT] = max_int(1, figures - (part_of(felled, fires) + SURE / 2) / SURE);
    const int turned_back = SURE - chance_to_pass(&all->whole, terms.sum + barricade, odds);
    return SURE - part_of(part_of(fires, felt), turned_back);
}

static int chance_to_stand(const struct rulebook *book, const struct attackers *all, int odds,
                           const struct unit *defender)
{
    struct onset onset = {0};
    struct shifts terms;
    if (why_no_stand(defender))
        return is_machine(defender) ? SURE : 0;
    join_onset(book, &onset, &all->whole, defender, all->aspect);
    return chance_to_pass(
        defender, stand_threat(book, &onset, defender, book->rule[R_CHARGE_THREAT], &terms), odds);
}

/* Adds the mean numbers who go down in a round, times SURE. */
static void add_round(const struct melee_plan *plan, int round, const int step[2], int down[2])
{
    int standing[2], fighting[2];
    for (int who = ATTACKER; who <= DEFENDER; who++)
        standing[who] = max_int(1, plan->combatant[who].count - down[who] / SURE);
    count_round(plan, round, standing, fighting);
    for (int who = ATTACKER; who <= DEFENDER; who++) {
        const int beaten =
            chance_higher(open_shift(step[!who], step[who]), open_shift(step[who], step[!who]));
        /* A man who meets two is beaten by either. */
        const int doubled = clamp(fighting[!who] - fighting[who], 0, fighting[who]);
        down[who] += fighting[who] * beaten + doubled * part_of(beaten, SURE - beaten) * 2 / 3;
    }
}

/* That a side passes its test after a round, between the whole numbers about the mean. */
static int chance_to_stay(const struct melee_plan *plan, const struct unit *unit,
                          enum combatant who, int down, int *threat)
{
    const struct combatant_plan *own = &plan->combatant[who];
    struct shifts terms;
    int chance = 0;
    for (int more = 0; more <= 1; more++) {
        const int men = down / SURE + more, weight = more ? down % SURE : SURE - down % SURE;
        const int sum = melee_threat(plan, who, men, plan->scaled, &terms);
        *threat += sum * weight;
        chance += men < own->count ? part_of(weight, chance_to_pass(unit, sum, own->odds)) : 0;
    }
    return chance;
}

static int chance_in_melee(const struct rulebook *book, struct attackers *all, int set_off,
                           const struct unit *defender)
{
    struct unit held = *defender;
    const struct force force[2] = {{&all->whole, &all->aspect, .set_off = set_off},
                                   {&held, &all->aspect}};
    struct melee_plan plan;
    int step[2][2], down[2] = {0, 0}, wins[2] = {0, 0}, undecided = SURE;
    outline_melee(book, force, &plan);
    for (enum combatant who = ATTACKER; who <= DEFENDER; who++) {
        const struct unit *unit = force[who].unit;
        const struct figure man = {(uint8_t)(arms_of(book, unit) - book->weapon)};
        struct shifts shifts[2];
        melee_shifts(book, unit, who, force[!who].unit, all->aspect, shifts);
        for (int round = FIRST_ROUND; round <= LATER_ROUNDS; round++)
            step[round][who] = own_melee_step(book, unit, man) + shifts[round].sum;
    }
    for (int round = 0; round < ROUNDS_WEIGHED && undecided > SURE / 16; round++) {
        int stays[2], threat[2] = {0, 0};
        add_round(&plan, round > 0, step[round > 0], down);
        for (enum combatant who = ATTACKER; who <= DEFENDER; who++)
            stays[who] = chance_to_stay(&plan, force[who].unit, who, down[who], &threat[who]);
        /* Luck decides who tests first, unless one has much the higher threat. */
        const int first = clamp(SURE * 2 / 5 + (threat[ATTACKER] - threat[DEFENDER]) / 7, 0, SURE);
        const int both_fail = part_of(SURE - stays[ATTACKER], SURE - stays[DEFENDER]);
        wins[ATTACKER] += part_of(undecided, SURE - stays[DEFENDER] - part_of(both_fail, first));
        wins[DEFENDER] +=
            part_of(undecided, SURE - stays[ATTACKER] - part_of(both_fail, SURE - first));
        undecided = SURE - wins[ATTACKER] - wins[DEFENDER];
    }
    return SURE * (wins[ATTACKER] + 1) / (wins[ATTACKER] + wins[DEFENDER] + 2);
}

int chance_of_melee(const struct rulebook *book, const struct charger *attacker,
                    const struct unit *defender)
{
    struct attackers all;
    if (!fit(defender) || !attacker->unit->count)
        return 0;
    unite_chargers(book, attacker, 1, &all);
    return is_machine(&all.whole) ? SURE : chance_in_melee(book, &all, fit(&all.whole), defender);
}

int chance_of_charge(const struct rulebook *book, const struct charger *charger, int chargers,
                     int moves, const struct unit *defender)
{
    struct attackers all;
    struct charge_plan plan;
    if (!fit(defender) || !charger->unit->count)
        return 0;
    unite_chargers(book, charger, chargers, &all);
    const int figures = fit(&all.whole);
    const struct numbers numbers = count_numbers(book, &all.whole, figures, defender, all.aspect);
    plan.aspect = all.aspect;
    plan_nerve(book, &all.whole, defender, &plan);
    const int sets_off =
        plan.tests ? chance_to_pass(&all.whole, plan.nerve.sum, numbers.odds[ATTACKER]) : SURE;
    const int arrives =
        part_of(chance_to_reach(all.die, moves, all.way),
                chance_through_fire(book, &all, numbers.odds[ATTACKER], plan.barricade, defender));
    const int stands = chance_to_stand(book, &all, numbers.odds[DEFENDER], defender);
    const int wins =
        is_machine(&all.whole) || !stands ? SURE : chance_in_melee(book, &all, figures, defender);
    const int flees = book->rule[R_CHARGE_TEST] ? part_of(arrives, SURE - stands) : SURE - stands;
    return part_of(sets_off, flees + part_of(part_of(arrives, stands), wins));
}
