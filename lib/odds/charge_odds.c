/*
 * A charge by one unit, or by several that go as one. The tests and moves are a small tree.
 * Defensive fire may fell any of the attackers, so each distinct band of survivors is listed with
 * its chance of arriving, and then one melee is worked out for each.
 */
#include "odds/kernel.h"
#include "rules/defeat.h"
#include "rules/fire_weight.h"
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
    double *killed; /* that chance, shared out by how many of the fallen are dead */
};

struct approach {
    struct play play;
    const struct charge_plan *plan;
    const struct charge_order *order;
    const struct unit *attacker;
    struct unit *defender; /* a copy, since its test may change how it feels */
    bool tested;           /* it has done that before the attackers come under fire */
    struct numbers numbers;
    struct work *work;
    struct melee_sums sums;
    long double result[MELEE + 1];
    struct strike strike;
    uint16_t exposed[MAX_SLOTS];
    struct kind kind[MOST_KINDS];
    int kinds;
    struct arrival *arrival;
    int arrivals, capacity;
    double killed[MAX_SLOTS + 1]; /* the dead among the casualties at hand */
    double untouched;             /* the chance of arriving with no loss */
    double reaches;               /* that the moves still to come arrive, for the fire at hand */
    bool too_varied;
};

static void end_without_melee(struct approach *approach, enum charge_result result,
                              struct shot shot, double chance)
{
    static const enum combatant winner[] = {
        [BALKED] = NO_WINNER, [REPULSED] = DEFENDER, [SHORT] = NO_WINNER};
    approach->result[result] += chance;
    add_no_melee(&approach->sums, winner[result], shot, chance);
}

/* How the test to stand against these attackers may end. */
struct standing {
    double calm, frenzied;
    double flees[ROUTED + 1]; /* by the level that it comes to */
};

static struct standing weigh_stand(const struct approach *approach, const struct unit *attacker)
{
    const struct rulebook *book = approach->play.book;
    const struct unit *defender = approach->defender;
    struct standing stand = {0};
    struct onset onset = {0};
    struct shifts terms;
    if (approach->tested || (is_machine(defender) && !approach->order->withdraws))
        return (struct standing){.calm = 1};
    if (is_beaten(defender) || approach->order->withdraws)
        return (struct standing){.flees[ROUTED] = 1};
    join_onset(book, &onset, attacker, defender, approach->plan->aspect);
    const int score = defender->leadership +
                      stand_threat(book, &onset, defender, book->rule[R_CHARGE_THREAT], &terms);
    stand.frenzied = may_frenzy(book, defender) ? FRENZY_THROWS / 36.0 : 0;
    const double each = (1 - stand.frenzied) / defender->quality;
    for (int roll = 1; roll <= defender->quality; roll++) {
        const double stays = with_numbers(roll > score, approach->numbers.odds[DEFENDER]);
        *(defender->confidence == FRENZIED ? &stand.frenzied : &stand.calm) += each * stays;
        const int level = level_after(defender, roll, score);
        if (roll <= score)
            *(cannot_flee(&onset, level) ? &stand.calm : &stand.flees[level]) += each * (1 - stays);
    }
    return stand;
}

/* Those who are caught as they run count as the fallen of a melee that the attacker has won. */
static void put_to_flight(struct approach *approach, const struct standing *stand,
                          const struct unit *attacker, struct shot shot, double chance)
{
    const struct rulebook *book = approach->play.book;
    const struct unit *defender = approach->defender;
    const int pursuers =
        is_at_heels(book, approach->order, approach->plan) ? pursuers_in(attacker, defender) : 0;
    double flees = 0;
    for (int level = STEADY; level <= ROUTED; level++) {
        const int caught = men_caught(book, fit(defender), level, pursuers);
        approach->sums.ended[DEFENDER][ATTACKER][caught] += chance * stand->flees[level];
        flees += chance * stand->flees[level];
    }
    if (flees == 0)
        return;
    approach->sums.ended[ATTACKER][ATTACKER][0] += flees;
    approach->result[FLED] += flees;
    add_melee(&approach->sums, shot);
}

/* The moves, and any test to stand, that are still to come. Returns the chance of a melee. */
static double come_on(struct approach *approach, const struct unit *unit, struct shot shot,
                      double chance)
{
    if (chance == 0)
        return 0;
    const struct standing stand = weigh_stand(approach, unit);
    const bool late = tests_on_arrival(approach->play.book, approach->order);
    const double stays = stand.calm + stand.frenzied, reaches = approach->reaches;
    put_to_flight(approach, &stand, unit, shot, chance * (late ? reaches : 1));
    end_without_melee(approach, SHORT, shot, chance * (1 - reaches) * (late ? 1 : stays));
    return chance * stays * reaches;
}

/* The chance that chargers with this leadership pass a test to set off or to press on. */
static double chance_to_dare(const struct approach *approach, int leadership, int threat)
{
    return with_numbers(chance_to_beat(approach->attacker->quality, leadership + threat),
                        approach->numbers.odds[ATTACKER]);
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
    unit_assign(unit, approach->attacker);
    memset(blow, NO_HARM, (size_t)unit->count);
    for (int k = 0; k < approach->kinds; k++)
        for (int i = 0; i < by->fell[k]; i++)
            blow[approach->exposed[approach->kind[k].first + i]] = KILL;
    strike.doubled = by->doubled;
    struct losses losses = apply_blows(&strike, unit, blow, by->victim);
    thin_out(unit);
    return losses;
}

static void arrive(struct approach *approach, const struct losses_by_kind *by, struct shot shot,
                   double chance)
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
        double *killed = work_alloc(approach->work, (size_t)shot.down + 1, sizeof *killed);
        if (!killed)
            return;
        approach->arrival[approach->arrivals++] = (struct arrival){*by, 0, killed};
    }
    approach->arrival[i].chance += chance;
    for (int killed = 0; killed <= shot.down; killed++)
        approach->arrival[i].killed[killed] += chance * shot.killed[killed];
}

/* The new leader, the test to press on, and the rest of the way. */
static void after_losses(struct approach *approach, struct losses_by_kind by, double chance)
{
    struct unit_room room;
    struct unit *unit = unit_init(&room, "");
    struct shifts terms;
    const struct losses losses = survivors(approach, &by, unit);
    const struct shot shot = {casualties(&losses), approach->killed};
    /* To those who fail no test, it is all one who leads them. */
    const bool new_leader = losses.leader_fell && approach->numbers.odds[ATTACKER] < HANDFUL_ODDS;
    const int rolls = new_leader ? 6 : 1;
    press_on_terms(approach->play.book, unit, casualties_felt(&losses), fit(approach->attacker),
                   &terms);
    work_spend(approach->work, 100 + unit->count * 4);
    for (int roll = 1; roll <= rolls; roll++) {
        by.leadership =
            (short)(new_leader ? leadership_after(unit->leadership, roll) : unit->leadership);
        const double each = chance / rolls;
        const double on = fit(unit) ? chance_to_dare(approach, by.leadership,
                                                     terms.sum + approach->plan->barricade)
                                    : 0;
        end_without_melee(approach, REPULSED, shot, each * (1 - on));
        const double fights = come_on(approach, unit, shot, each * on);
        if (fights > 0)
            arrive(approach, &by, shot, fights);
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
    approach->untouched += come_on(approach, approach->attacker, nobody_shot, chance);
}

/* `row` has the chance of each number of dead among `count` casualties, before any doubling. */
static struct shot weigh_dead(struct approach *approach, const double *row, int count, double total)
{
    struct losses losses = {0};
    memset(approach->killed, 0, (size_t)(min_int(2 * count, MAX_SLOTS) + 1) * sizeof(double));
    for (int killed = 0; killed <= count; killed++) {
        losses = (struct losses){.killed = killed, .wounded = count - killed};
        if (approach->strike.doubled)
            add_doubled(&losses, fit(approach->attacker));
        approach->killed[losses.killed] += row[killed] / total;
    }
    return (struct shot){casualties(&losses), approach->killed};
}

static void take_casualties(struct approach *approach, const struct fallen *fallen, int count,
                            double chance)
{
    const struct unit *unit = approach->attacker;
    const double *row = &fallen->chance[(size_t)count * (size_t)(fallen->most + 1)];
    double victim[VICTIM_COUNT], total = 0;
    for (int killed = 0; killed <= count; killed++)
        total += row[killed];
    chance *= total;
    if (chance < NEGLIGIBLE) {
        approach->sums.trimmed |= chance > 0;
        return;
    }
    const struct shot shot = weigh_dead(approach, row, count, total);
    /* With too many down for even the best leader to bring them on, it matters not who fell. */
    if (chance_to_dare(approach, 1, losses_felt(approach->play.book, count, fit(unit))) == 0) {
        end_without_melee(approach, REPULSED, shot, chance);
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
    approach->too_varied |= plan->strike.light_wounds || plan->shots > 1;
    bool going =
        !approach->too_varied &&
        hits_kernel(approach->play.book, plan, approach->defender, approach->work, &odds) &&
        fallen_kernel(&plan->strike, approach->attacker, &odds.dist[M_HITS], approach->work,
                      &fallen);
    if (going)
        come_on_unhurt(approach, chance * fallen.chance[0]);
    for (int count = 1; going && count <= fallen.most; count++)
        take_casualties(approach, &fallen, count, chance);
    approach->sums.trimmed |= fallen.trimmed;
    free(fallen.chance);
    odds_free(&odds);
    return going && !approach->too_varied;
}

/* The defender's fire at this distance, if this is when it fires, and all that follows. */
static bool run_gauntlet(struct approach *approach, enum defensive_fire when, int gap,
                         double chance)
{
    const struct unit *defender = approach->defender;
    struct fire_plan fire;
    struct shifts terms;
    threat_terms(approach->play.book, defender, defender->suppression, "", &terms);
    const double ready = defender->suppression
                             ? chance_to_beat(defender->quality, defender->leadership + terms.sum)
                             : 1;
    const bool fires = ready > 0 && fires_at_charge(approach->order, defender, when) &&
                       plan_defensive_fire(&approach->play, defender, approach->attacker,
                                           approach->plan->aspect, gap, &fire);
    come_on_unhurt(approach, fires ? chance * (1 - ready) : chance);
    return !fires || take_fire(approach, &fire, chance * ready);
}

/* Of the second move's faces, those that arrive after this first roll. */
static int ways_to_arrive(const struct charge_plan *plan, int first)
{
    int ways = 0;
    for (int second = 1; second <= plan->die; second++)
        ways += charge_arrives(plan, combat_move(first + (plan->moves == 2 ? second : 0)));
    return ways;
}

static bool close_in(struct approach *approach, double chance)
{
    const struct charge_plan *plan = approach->plan;
    chance /= plan->die;
    for (int first = 1; chance > 0 && first <= plan->die; first++) {
        const int gap = charge_gap(plan, combat_move(first));
        approach->reaches = (double)ways_to_arrive(plan, first) / plan->die;
        if (!gap && !rule(&approach->play, R_CLOSING_FIRE))
            come_on_unhurt(approach, chance);
        else if (!run_gauntlet(approach, FIRE_AFTER_MOVE, gap, chance))
            return false;
    }
    return true;
}

/* The three orders in which the fire, the test to stand and the moves can come. */
static bool set_off(struct approach *approach, double chance)
{
    const struct charge_plan *plan = approach->plan;
    if (approach->order->fire == FIRE_BEFORE_STAND) {
        int ways = 0;
        for (int first = 1; first <= plan->die; first++)
            ways += ways_to_arrive(plan, first);
        approach->reaches = (double)ways / (plan->die * plan->die);
        return run_gauntlet(approach, FIRE_BEFORE_STAND, plan->range, chance);
    }
    if (tests_on_arrival(approach->play.book, approach->order))
        return close_in(approach, chance);
    const struct standing stand = weigh_stand(approach, approach->attacker);
    put_to_flight(approach, &stand, approach->attacker, nobody_shot, chance);
    approach->tested = true;
    /* Of the levels at which it can stay, only frenzy changes its fire. */
    const int calm = calm_level(approach->defender->confidence);
    approach->defender->confidence = FRENZIED;
    const bool going = close_in(approach, chance * stand.frenzied);
    approach->defender->confidence = calm;
    return going && close_in(approach, chance * stand.calm);
}

static bool fight(struct approach *approach, struct unit *attacker, struct shot shot, double chance)
{
    const struct aspect *aspect = &approach->plan->aspect;
    const struct force force[2] = {{attacker, aspect, NULL, 0, fit(approach->attacker)},
                                   {approach->defender, aspect, NULL, 0}};
    struct melee_plan plan;
    approach->result[MELEE] += chance;
    return chance == 0 || (plan_melee(&approach->play, force, approach->order->rounds, &plan) &&
                           melee_kernel(&plan, shot, chance, approach->work, &approach->sums));
}

static bool weigh(struct approach *approach)
{
    const struct unit *attacker = approach->attacker;
    const struct charge_plan *plan = approach->plan;
    const double goes =
        plan->tests ? chance_to_dare(approach, attacker->leadership, plan->nerve.sum) : 1;
    end_without_melee(approach, BALKED, nobody_shot, 1 - goes);
    if (goes > 0 && !set_off(approach, goes))
        return false;

    struct unit_room room;
    struct unit *unit = unit_copy(&room, attacker);
    bool going = fight(approach, unit, nobody_shot, approach->untouched);
    for (int i = 0; going && i < approach->arrivals; i++) {
        struct arrival *arrival = &approach->arrival[i];
        const struct losses losses = survivors(approach, &arrival->by, unit);
        const struct shot shot = {casualties(&losses), arrival->killed};
        unit->leadership = arrival->by.leadership;
        for (int killed = 0; killed <= shot.down; killed++)
            arrival->killed[killed] /= arrival->chance;
        going = fight(approach, unit, shot, arrival->chance);
    }
    return going && work_spend(approach->work, 0);
}

bool charge_kernel(const struct play *play, const struct charge_plan *plan,
                   const struct charge_order *order, const struct unit *attacker,
                   const struct unit *defender, struct work *work, struct odds *odds)
{
    struct unit_room room;
    struct unit *copy = unit_copy(&room, defender);
    struct approach approach = {
        .play = quietly(play),
        .plan = plan,
        .order = order,
        .attacker = attacker,
        .defender = copy,
        .numbers = count_numbers(play->book, attacker, fit(attacker), defender, plan->aspect),
        .work = work};
    bool done = melee_sums_init(play->book, work, &approach.sums, attacker, defender) &&
                weigh(&approach) && melee_sums_finish(work, &approach.sums, odds) &&
                odds_begin(work, odds, M_CHARGE_RESULT, BALKED, MELEE);
    for (int result = BALKED; done && result <= MELEE; result++)
        odds->dist[M_CHARGE_RESULT].chance[result] = (double)approach.result[result];
    melee_sums_free(&approach.sums);
    for (int i = 0; i < approach.arrivals; i++)
        free(approach.arrival[i].killed);
    free(approach.arrival);
    return done;
}
