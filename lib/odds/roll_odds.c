/* The total of a plain roll. */
#include "odds/kernel.h"
#include <stdlib.h>

/* Wider distributions than this lose their negligible tails, to stay within the memory limit. */
#define WIDEST_WHOLE 20000

/* A sum of fair dice is symmetrical. Only the rising half is worked out, so that the running sum
 * never subtracts its way down into a tail, where it would lose all precision. */
static int add_die(const double *from, int count, int faces, double *to)
{
    const int total = count + faces - 1;
    const long double each = 1.0L / faces;
    long double window = 0;
    for (int i = 0; 2 * i < total; i++) {
        if (i < count)
            window += from[i];
        if (i >= faces)
            window -= from[i - faces];
        to[i] = to[total - 1 - i] = (double)(window * each);
    }
    return total;
}

static bool compare(const struct roll *roll, int low, int high, struct work *work,
                    struct odds *odds)
{
    const struct dist *total = &odds->dist[M_TOTAL];
    double *passed = odds_begin(work, odds, M_PASSED, 0, 1);
    if (!passed)
        return false;
    long double sum[2] = {0, 0};
    for (int value = low; value <= high; value++) {
        /* Every total between the ends can happen, however small a double makes its chance. */
        const double chance = dist_at(total, value);
        sum[compares(roll->comparison, value, roll->target)] += chance > 0 ? chance : VANISHING;
    }
    passed[0] = (double)(sum[0] / (sum[0] + sum[1]));
    passed[1] = (double)(sum[1] / (sum[0] + sum[1]));
    return true;
}

/* For each score of the one die, the others beat it or not by themselves. */
static bool count_beating(const struct roll *roll, struct work *work, struct odds *odds)
{
    double *given = work_alloc(work, (size_t)roll->count + 1, sizeof *given);
    double *total = given ? odds_begin(work, odds, M_TOTAL, 0, roll->count) : NULL;
    for (int score = 1; total && score <= roll->against; score++) {
        if (!work_spend(work, roll->count * roll->count / 2))
            total = NULL;
        given[0] = 1;
        for (int i = 0; total && i < roll->count; i++) {
            const double beats = max_int(0, roll->die[i] - score) / (double)roll->die[i];
            given[i + 1] = given[i] * beats;
            for (int n = i; n >= 0; n--)
                given[n] = given[n] * (1 - beats) + (n ? given[n - 1] * beats : 0);
        }
        for (int n = 0; total && n <= roll->count; n++)
            total[n] += given[n] / roll->against;
    }
    free(given);
    return total;
}

bool roll_kernel(const struct roll *roll, struct work *work, struct odds *odds)
{
    if (roll->against)
        return count_beating(roll, work, odds);
    int low = roll->constant, width = 1;
    for (int i = 0; i < roll->count; i++) {
        low += roll->die[i] < 0 ? roll->die[i] : 1;
        width += abs(roll->die[i]) - 1;
    }
    const double least = width > WIDEST_WHOLE ? NEGLIGIBLE * 1e-3 : VANISHING;
    double *rows = work_alloc(work, 2 * (size_t)width, sizeof *rows), *now = rows;
    if (!rows)
        return false;
    int count = 1, dropped = 0;
    now[0] = 1;
    for (int i = 0; i < roll->count && work_spend(work, count / 2); i++) {
        double *next = rows + (i % 2 ? 0 : width);
        count = add_die(now, count, abs(roll->die[i]), next);
        for (now = next; now[0] < least; now++, dropped++)
            count -= 2;
    }
    double *total = work_spend(work, 0)
                        ? odds_begin(work, odds, M_TOTAL, low + dropped, low + dropped + count - 1)
                        : NULL;
    for (int i = 0; total && i < count; i++)
        total[i] = now[i];
    free(rows);
    odds->dist[M_TOTAL].trimmed = dropped;
    return total && (!roll->comparison || compare(roll, low, low + width - 1, work, odds));
}
