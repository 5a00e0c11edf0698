/* Adds up the ends of a fight: who won, who went down, and who of those is dead or captured. */
#include "odds/kernel.h"
#include "rules/abilities.h"
#include <stdlib.h>

/* With more men down than this, the chance that all share one fate underflows. */
#define MOST_TRACED 500

const struct shot nobody_shot = {0, (const double[]){1}};

bool melee_sums_init(const struct rulebook *book, struct work *work, struct melee_sums *sums,
                     const struct unit *attacker, const struct unit *defender)
{
    *sums =
        (struct melee_sums){.figures = {fit(attacker), fit(defender)},
                            .no_quarter = {effect_of(book, attacker, TAKES_NO_PRISONERS) != NULL,
                                           effect_of(book, defender, TAKES_NO_PRISONERS) != NULL}};
    const size_t length = (size_t)max_int(fit(attacker), fit(defender)) + 1;
    long double *next = work_alloc(work, length * 2 * (SUM_COUNT + 3), sizeof *next);
    for (int who = ATTACKER; next && who <= DEFENDER; who++) {
        for (int sum = 0; sum < SUM_COUNT; sum++, next += length)
            sums->men[sum][who] = next;
        for (int winner = ATTACKER; winner <= NO_WINNER; winner++, next += length)
            sums->ended[who][winner] = next;
    }
    sums->spare = work_alloc(work, length, sizeof *sums->spare);
    return next && sums->spare;
}

static double chance_of_fate(const struct melee_sums *sums, enum combatant who,
                             enum combatant winner, enum figure_state state)
{
    int ways = 0;
    for (int i = 0; winner != NO_WINNER && i < FATE_COUNT; i++)
        ways += fate_of_fallen(i, winner == who, sums->no_quarter[!who]) == state;
    return (double)ways / FATE_COUNT;
}

/* Each man down meets the fate with the same chance, so Horner's rule adds up the binomials. */
static void add_fate(struct melee_sums *sums, const long double *ended, int most, double each,
                     struct shot shot, long double *sum)
{
    double *chance = sums->spare;
    int top = 0;
    chance[0] = (double)ended[most];
    for (int down = most - 1; down >= 0; down--) {
        if (each > 0)
            chance[++top] = 0;
        for (int men = top; men > 0; men--)
            chance[men] = chance[men] * (1 - each) + chance[men - 1] * each;
        chance[0] = chance[0] * (1 - each) + (double)ended[down];
    }
    for (int killed = 0; killed <= shot.down; killed++)
        for (int men = 0; men <= top; men++)
            sum[killed + men] += shot.killed[killed] * chance[men];
}

static void add_ended(struct melee_sums *sums, enum combatant who, enum combatant winner,
                      struct shot shot)
{
    long double *ended = sums->ended[who][winner];
    int most = sums->figures[who];
    while (most && ended[most] == 0)
        most--;
    sums->trimmed |= most > MOST_TRACED;
    add_fate(sums, ended, most, chance_of_fate(sums, who, winner, DEAD), shot,
             sums->men[SUM_DEAD][who]);
    add_fate(sums, ended, most, chance_of_fate(sums, who, winner, CAPTURED), nobody_shot,
             sums->men[SUM_CAPTURED][who]);
    for (int down = 0; down <= most; down++) {
        sums->winner[winner] += who == ATTACKER ? ended[down] : 0;
        sums->men[SUM_DOWN][who][shot.down + down] += ended[down];
        ended[down] = 0;
    }
}

void add_melee(struct melee_sums *sums, struct shot shot)
{
    for (enum combatant winner = ATTACKER; winner <= NO_WINNER; winner++) {
        add_ended(sums, ATTACKER, winner, shot);
        add_ended(sums, DEFENDER, winner, nobody_shot);
    }
}

void add_no_melee(struct melee_sums *sums, enum combatant winner, struct shot shot, double chance)
{
    sums->winner[winner] += chance;
    sums->men[SUM_DOWN][ATTACKER][shot.down] += chance;
    sums->men[SUM_CAPTURED][ATTACKER][0] += chance;
    for (int killed = 0; killed <= shot.down; killed++)
        sums->men[SUM_DEAD][ATTACKER][killed] += chance * shot.killed[killed];
    for (int sum = 0; sum < SUM_COUNT; sum++)
        sums->men[sum][DEFENDER][0] += chance;
}

static bool put_sum(struct work *work, const struct melee_sums *sums, const long double *sum,
                    int most, enum measure which, struct odds *odds)
{
    double *chance = odds_begin(work, odds, which, 0, most);
    for (int value = 0; chance && value <= most; value++)
        chance[value] = (double)sum[value];
    odds->dist[which].trimmed = sums->trimmed;
    return chance;
}

bool melee_sums_finish(struct work *work, const struct melee_sums *sums, struct odds *odds)
{
    static const enum measure attackers[SUM_COUNT] = {[SUM_DOWN] = M_ATTACKER_DOWN,
                                                      [SUM_DEAD] = M_ATTACKER_DEAD,
                                                      [SUM_CAPTURED] = M_ATTACKER_CAPTURED};
    for (int sum = 0; sum < SUM_COUNT; sum++)
        for (int who = ATTACKER; who <= DEFENDER; who++)
            if (!put_sum(work, sums, sums->men[sum][who], sums->figures[who], attackers[sum] + who,
                         odds))
                return false;
    return put_sum(work, sums, sums->winner, NO_WINNER, M_WINNER, odds);
}

void melee_sums_free(struct melee_sums *sums)
{
    free(sums->men[0][ATTACKER]);
    free(sums->spare);
}
