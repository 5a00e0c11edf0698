/* Fire, from the fallen through to the leader and the target's confidence. */
#include "odds/kernel.h"
#include "rules/fire_weight.h"
#include "rules/troops.h"
#include <stdlib.h>

double chance_to_hold(int quality, int score, bool may_frenzy)
{
    const double pass = chance_to_beat(quality, score);
    return may_frenzy ? pass + (1 - pass) * FRENZY_THROWS / 36 : pass;
}

void add_confidence(const struct rulebook *book, const struct unit *unit, int leadership,
                    int threat, double weight, double *level)
{
    if (threat == NO_TEST) {
        level[unit->confidence] += weight;
        return;
    }
    const double frenzy = may_frenzy(book, unit) ? FRENZY_THROWS / 36.0 : 0;
    const double each = weight * (1 - frenzy) / unit->quality;
    level[FRENZIED] += weight * frenzy;
    for (int roll = 1; roll <= unit->quality; roll++)
        level[level_after(unit, roll, leadership + threat)] += each;
}

static void add_test(const struct aftermath *after, struct shock shock, struct losses losses,
                     double weight)
{
    const struct unit *target = after->target;
    struct shifts terms;
    if (weight <= 0)
        return;
    if (casualties(&losses) == fit(target)) {
        after->level[DESTROYED] += weight;
        return;
    }
    shock = weigh_shock(after->book, after->plan, shock, &losses, fit(target));
    const int threat = threat_of(after->book, target,
                                 grounds_after(after->plan, shock, &losses, fit(target)), &terms);
    int ways[4] = {0};
    for (int roll = 1; roll <= 6; roll++)
        ways[losses.leader_fell ? leadership_after(target->leadership, roll)
                                : target->leadership]++;
    for (int leadership = 1; leadership <= 3; leadership++)
        if (ways[leadership])
            add_confidence(after->book, target, leadership, threat, weight * ways[leadership] / 6,
                           after->level);
}

/* By symmetry, a leader who is among the casualties is dead as often as any of them. */
void add_tests(const struct aftermath *after, struct shock shock, int fell, double any, double dead)
{
    const struct strike *strike = &after->plan->strike;
    struct losses losses = {.wounded = fell};
    double leader = (double)fell / fit(after->target);
    if (strike->by_role) {
        double victim[VICTIM_COUNT];
        victim_chances(strike, after->target, fell, victim);
        leader = victim[THE_LEADER];
    }
    if (strike->doubled)
        add_doubled(&losses, fit(after->target));
    add_test(after, shock, losses, any * (1 - leader));
    losses.leader_fell = true;
    add_test(after, shock, losses, (any - dead) * leader);
    losses.leader_killed = true;
    add_test(after, shock, losses, dead * leader);
}

static bool add_up(const struct aftermath *after, const struct fallen *fallen, struct work *work,
                   struct odds *odds)
{
    const struct strike *strike = &after->plan->strike;
    const int figures = fallen->exposed ? fit(after->target) : INT_MAX;
    const int most = min_int(figures, fallen->most * (strike->doubled ? 2 : 1));
    double *wounded = odds_begin(work, odds, M_WOUNDED, 0, most);
    double *killed = odds_begin(work, odds, M_KILLED, 0, most);
    double *total = odds_begin(work, odds, M_CASUALTIES, 0, most);
    if (!wounded || !killed || !total)
        return false;
    for (int c = 0; c <= fallen->most; c++) {
        const double *row = fallen->chance + (size_t)c * (size_t)(fallen->most + 1);
        double any = 0, dead = 0;
        for (int k = 0; k <= c; k++) {
            struct losses losses = {.wounded = c - k, .killed = k};
            if (row[k] == 0)
                continue;
            if (strike->doubled)
                add_doubled(&losses, figures);
            wounded[losses.wounded] += row[k];
            killed[losses.killed] += row[k];
            total[casualties(&losses)] += row[k];
            any += row[k];
            dead += c ? row[k] * k / c : 0;
        }
        if (after->level && c)
            add_tests(after, shock_of(after->plan, true), c, any, dead);
    }
    if (after->level) {
        add_test(after, shock_of(after->plan, false), (struct losses){0},
                 odds->dist[M_HITS].chance[0]);
        add_test(after, shock_of(after->plan, true), (struct losses){0}, fallen->unhurt_by_hits);
    }
    odds->dist[M_WOUNDED].trimmed = odds->dist[M_KILLED].trimmed = fallen->trimmed;
    odds->dist[M_CASUALTIES].trimmed = odds->dist[M_CONFIDENCE].trimmed = fallen->trimmed;
    return true;
}

bool fire_kernel(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, const struct unit *target, struct work *work,
                 struct odds *odds)
{
    struct aftermath after = {book, plan, target, NULL};
    struct fallen fallen = {0};
    if (has(target, T_SIZED))
        after.level = odds_begin(work, odds, M_CONFIDENCE, CONFIDENT, DESTROYED);
    bool done = work_spend(work, 0) && hits_kernel(book, plan, firer, work, odds) &&
                fallen_kernel(&plan->strike, target, &odds->dist[M_HITS], work, &fallen) &&
                add_up(&after, &fallen, work, odds);
    double *unscathed = done && plan->at_machine ? odds_begin(work, odds, M_HULL_LOST, 0, 0) : NULL;
    if (unscathed)
        *unscathed = 1;
    free(fallen.chance);
    return done;
}
