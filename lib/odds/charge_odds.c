/*
 * A charge by one unit. The tests and moves are a small tree. Defensive fire may fell any of the
 * attackers, so each distinct band of survivors is listed with its chance of arriving, and then
 * one melee is worked out for each.
 */
#include "odds/kernel.h"
#include "rules/formation.h"
#include "rules/troops.h"
#include <stdlib.h>
#include <string.h>

#define MOST_KINDS 16
#define MOST_ARRIVALS 4000

/* Figures that fire cannot tell apart, and that a melee cannot either. */
struct kind {
    int first, count; /* in the list of exposed figures */
};

/* Survivors who reach the defender. */
struct arrival {
    struct losses_by_kind {
        short fell[MOST_KINDS];
        short victim, doubled, leadership;
    } by;
    double chance;
};

struct approach {
    struct play play;
    const struct charge_plan *plan;
    const struct unit *attacker, *defender;
    struct work *work;
    struct melee_sums sums;
    long double result[MELEE + 1];
    struct strike strike;
    uint16_t exposed[MAX_SLOTS];
    struct kind kind[MOST_KINDS];
    int kinds;
    struct arrival *arrival;
    int arrivals, capacity;
    double untouched; /* the chance of arriving with no loss */
    double reaches;   /* that the second move arrives, for the fire at hand */
    bool too_varied;
};

static void end_without_melee(struct approach *approach, enum charge_result result, int down,
                              double chance)
{
    static const enum combatant winner[] = {
        [BALKED] = NO_WINNER, [FLED] = ATTACKER, [REPULSED] = DEFENDER, [SHORT] = NO_WINNER};
    approach->result[result] += chance;
    approach->sums.winner[winner[result]] += chance;
    approach->sums.down[ATTACKER][down] += chance;
    approach->sums.down[DEFENDER][0] += chance;
}

static void find_kinds(struct approach *approach)
{
    const struct unit *unit = approach->attacker;
    const int count = exposed_figures(&approach->strike, unit, approach->exposed);
    const int leader = leader_of(unit);
    approach->kinds = 0;
    for (int i = 0; i < count; i++) {
        const int figure = approach->exposed[i], last = i ? approach->exposed[i - 1] : leader;
        bool like_last = last != leader &&
                         !memcmp(&unit->figure[figure], &unit->figure[last], sizeof(struct figure));
        /* A role that the hits pass over still stands between those on either side of it. */
        for (int between = last + 1; like_last && between < figure; between++)
            like_last = !is_fit(unit->figure[between]);
        if (like_last)
            approach->kind[approach->kinds - 1].count++;
        else if (approach->kinds < MOST_KINDS)
            approach->kind[approach->kinds++] = (struct kind){i, 1};
        else
            approach->too_varied = true;
    }
}

static struct losses survivors(const struct approach *approach, const struct losses_by_kind *by,
                               struct unit *unit)
{
    uint8_t blow[MAX_SLOTS];
    struct strike strike = approach->strike;
    unit_copy(unit, approach->attacker);
    memset(blow, NO_HARM, (size_t)unit->count);
    for (int k = 0; k < approach->kinds; k++)
        for (int i = 0; i < by->fell[k]; i++)
            blow[approach->exposed[approach->kind[k].first + i]] = KILL;
    strike.doubled = by->doubled;
    struct losses losses = apply_blows(&strike, unit, blow, by->victim);
    thin_out(unit);
    return losses;
}

static void arrive(struct approach *approach, const struct losses_by_kind *by, double chance)
{
    int i = 0;
    while (i < approach->arrivals && memcmp(&approach->arrival[i].by, by, sizeof *by) != 0)
        i++;
    work_spend(approach->work, i);
    if (i == approach->arrivals) {
        struct arrival *grown =
            grow_array(approach->arrival, i, &approach->capacity, sizeof *approach->arrival);
        approach->work->no_memory |= !grown;
        approach->too_varied |= i == MOST_ARRIVALS;
        if (!grown)
            return;
        approach->arrival = grown;
        approach->arrival[approach->arrivals++] = (struct arrival){*by, 0};
    }
    approach->arrival[i].chance += chance;
}

/* The new leader, the test to press on, and the second move. */
static void after_losses(struct approach *approach, struct losses_by_kind by, double chance)
{
    struct unit unit;
    struct shifts terms;
    const struct losses losses = survivors(approach, &by, &unit);
    const int down = casualties(&losses), rolls = losses.leader_fell ? 6 : 1;
    threat_terms(approach->play.book, &unit, casualties_felt(&losses), "", &terms);
    work_spend(approach->work, 100 + unit.count * 4);
    for (int roll = 1; roll <= rolls; roll++) {
        by.leadership =
            (short)(losses.leader_fell ? leadership_after(unit.leadership, roll) : unit.leadership);
        const double each = chance / rolls;
        const double on = fit(&unit) ? chance_to_beat(unit.quality, by.leadership + terms.sum) : 0;
        end_without_melee(approach, REPULSED, down, each * (1 - on));
        end_without_melee(approach, SHORT, down, each * on * (1 - approach->reaches));
        if (each * on * approach->reaches > 0)
            arrive(approach, &by, each * on * approach->reaches);
    }
}

/* Shares `left` casualties among the kinds from `k` on, who number `pool`, in every way. */
static void share_out(struct approach *approach, struct losses_by_kind *by, int k, int left,
                      int pool, double chance)
{
    if (approach->too_varied || !work_spend(approach->work, 1))
        return;
    if (k == approach->kinds) {
        after_losses(approach, *by, chance);
        return;
    }
    const int own = approach->kind[k].count, others = pool - own;
    for (int fell = max_int(0, left - others); fell <= min_int(own, left); fell++) {
        double ways = 1; /* hypergeometric */
        for (int i = 0; i < left; i++)
            ways *= (i < fell ? (double)(own - i) * (left - i) / (fell - i) : others - (i - fell)) /
                    (double)(pool - i);
        by->fell[k] = (short)fell;
        share_out(approach, by, k + 1, left - fell, others, chance * ways);
    }
}

static void come_on_unhurt(struct approach *approach, double chance)
{
    end_without_melee(approach, SHORT, 0, chance * (1 - approach->reaches));
    approach->untouched += chance * approach->reaches;
}

static void take_casualties(struct approach *approach, const struct fallen *fallen, int count,
                            double chance)
{
    const struct unit *unit = approach->attacker;
    struct losses losses = {.killed = count};
    double victim[VICTIM_COUNT];
    if (chance < NEGLIGIBLE) {
        approach->sums.trimmed |= chance > 0;
        return;
    }
    /* With too many down for even the best leader to bring them on, it matters not who fell. */
    if (chance_to_beat(unit->quality, 1 + count) == 0) {
        if (approach->strike.doubled)
            add_doubled(&losses, fit(unit));
        end_without_melee(approach, REPULSED, casualties(&losses), chance);
        return;
    }
    victim_chances(&approach->strike, unit, count, victim);
    for (int who = NOBODY; who < VICTIM_COUNT; who++) {
        struct losses_by_kind by = {.victim = (short)who, .doubled = approach->strike.doubled};
        if (victim[who] > 0)
            share_out(approach, &by, 0, count, fallen->exposed, chance * victim[who]);
    }
}

static bool take_fire(struct approach *approach, const struct fire_plan *plan, double chance)
{
    struct odds odds = {0};
    struct fallen fallen = {0};
    approach->strike = plan->strike;
    find_kinds(approach);
    /* A light wound changes a man's place in the melee, and there are too many ways to place it. */
    approach->too_varied |= plan->strike.light_wounds;
    bool going =
        !approach->too_varied &&
        hits_kernel(approach->play.book, plan, approach->defender, approach->work, &odds) &&
        fallen_kernel(&plan->strike, approach->attacker, &odds.dist[M_HITS], approach->work,
                      &fallen);
    if (going)
        come_on_unhurt(approach, chance * fallen.chance[0]);
    for (int c = 1; going && c <= fallen.most; c++) {
        double row = 0;
        for (int k = 0; k <= c; k++)
            row += fallen.chance[c * (fallen.most + 1) + k];
        take_casualties(approach, &fallen, c, chance * row);
    }
    approach->sums.trimmed |= fallen.trimmed;
    free(fallen.chance);
    odds_free(&odds);
    return going && !approach->too_varied;
}

static bool close_in(struct approach *approach, bool may_fire, double chance)
{
    const struct charge_plan *plan = approach->plan;
    const struct unit *defender = approach->defender;
    struct shifts terms;
    threat_terms(approach->play.book, defender, defender->suppression, "", &terms);
    const double ready = defender->suppression
                             ? chance_to_beat(defender->quality, defender->leadership + terms.sum)
                             : 1;
    chance /= plan->die;
    for (int first = 1; chance > 0 && first <= plan->die; first++) {
        struct fire_plan fire;
        int ways = 0;
        if (charge_arrives(plan, combat_move(first))) {
            approach->untouched += chance;
            continue;
        }
        for (int second = 1; plan->moves == 2 && second <= plan->die; second++)
            ways += charge_arrives(plan, combat_move(first + second));
        approach->reaches = (double)ways / plan->die;
        bool fires = may_fire && ready > 0 &&
                     plan_defensive_fire(&approach->play, defender, approach->attacker,
                                         plan->aspect, charge_gap(plan, combat_move(first)), &fire);
        come_on_unhurt(approach, fires ? chance * (1 - ready) : chance);
        if (fires && !take_fire(approach, &fire, chance * ready))
            return false;
    }
    return true;
}

static bool fight(struct approach *approach, struct unit *attacker, int rounds, double chance)
{
    struct unit defender;
    struct melee_plan plan;
    if (chance == 0)
        return true;
    unit_copy(&defender, approach->defender);
    const struct aspect *aspect = &approach->plan->aspect;
    const struct force force[2] = {{attacker, aspect, NULL, 0}, {&defender, aspect, NULL, 0}};
    approach->result[MELEE] += chance;
    approach->sums.already_down = fit(approach->attacker) - fit(attacker);
    return plan_melee(&approach->play, force, rounds, &plan) &&
           melee_kernel(&plan, chance, approach->work, &approach->sums);
}

static bool weigh(struct approach *approach, const struct charge_order *order)
{
    const struct rulebook *book = approach->play.book;
    const struct unit *attacker = approach->attacker, *defender = approach->defender;
    const struct charge_plan *plan = approach->plan;
    struct shifts terms;
    const double goes =
        plan->tests ? chance_to_beat(attacker->quality, attacker->leadership + plan->nerve.sum) : 1;
    struct onset onset = {0};
    join_onset(book, &onset, attacker, defender, plan->aspect);
    const int score = defender->leadership +
                      stand_threat(book, &onset, defender, book->rule[R_CHARGE_THREAT], &terms);
    const bool tests = !is_beaten(defender) && !order->withdraws;
    const double frenzied = tests && may_frenzy(book, defender) ? FRENZY_THROWS / 36.0 : 0;
    const double stands = tests ? (1 - frenzied) * chance_to_beat(defender->quality, score) : 0;
    end_without_melee(approach, BALKED, 0, 1 - goes);
    end_without_melee(approach, FLED, 0,
                      tests ? goes * (1 - frenzied) * (1 - chance_to_beat(defender->quality, score))
                            : goes);
    if (!close_in(approach, true, goes * stands) || !close_in(approach, false, goes * frenzied))
        return false;

    struct unit unit;
    unit_copy(&unit, attacker);
    bool going = fight(approach, &unit, order->rounds, approach->untouched);
    for (int i = 0; going && i < approach->arrivals; i++) {
        survivors(approach, &approach->arrival[i].by, &unit);
        unit.leadership = approach->arrival[i].by.leadership;
        going = fight(approach, &unit, order->rounds, approach->arrival[i].chance);
    }
    return going && work_spend(approach->work, 0);
}

bool charge_kernel(const struct play *play, const struct charge_plan *plan,
                   const struct charge_order *order, const struct unit *attacker,
                   const struct unit *defender, struct work *work, struct odds *odds)
{
    struct approach approach = {.play = quietly(play),
                                .plan = plan,
                                .attacker = attacker,
                                .defender = defender,
                                .work = work};
    bool done = melee_sums_init(work, &approach.sums, fit(attacker), fit(defender)) &&
                weigh(&approach, order) &&
                melee_sums_finish(work, &approach.sums, fit(attacker), fit(defender), odds) &&
                odds_begin(work, odds, M_CHARGE_RESULT, BALKED, MELEE);
    for (int result = BALKED; done && result <= MELEE; result++)
        odds->dist[M_CHARGE_RESULT].chance[result] = (double)approach.result[result];
    melee_sums_free(&approach.sums);
    free(approach.arrival);
    return done;
}
