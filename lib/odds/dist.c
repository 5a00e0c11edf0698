/* Distributions and their summaries. */
#include "odds/odds.h"
#include <math.h>
#include <stdlib.h>

bool dist_init(struct work *work, struct dist *dist, int low, int high)
{
    *dist = (struct dist){.low = low};
    dist->chance = work_alloc(work, (size_t)(high - low) + 1, sizeof(double));
    dist->count = dist->chance ? high - low + 1 : 0;
    return dist->chance;
}

double dist_at(const struct dist *dist, int value)
{
    return value >= dist->low && value - dist->low < dist->count ? dist->chance[value - dist->low]
                                                                 : 0;
}

double dist_mean(const struct dist *dist)
{
    long double mean = 0;
    for (int i = 0; i < dist->count; i++)
        mean += (long double)(dist->low + i) * dist->chance[i];
    return (double)mean;
}

static double dist_deviation(const struct dist *dist)
{
    const double mean = dist_mean(dist);
    double variance = 0;
    for (int i = 0; i < dist->count; i++)
        variance += pow(dist->low + i - mean, 2) * dist->chance[i];
    return sqrt(variance);
}

void dist_free(struct dist *dist)
{
    free(dist->chance);
    *dist = (struct dist){0};
}

double *odds_begin(struct work *work, struct odds *odds, enum measure which, int low, int high)
{
    odds->measured |= BIT(which);
    dist_init(work, &odds->dist[which], low, high);
    return odds->dist[which].chance;
}

void odds_free(struct odds *odds)
{
    for (int i = 0; i < MEASURE_COUNT; i++)
        dist_free(&odds->dist[i]);
    odds->measured = 0;
    odds->trials = 0;
}

void chance_interval(double chance, long trials, double interval[2])
{
    const double n = (double)trials, pull = Z_95 * Z_95 / n;
    const double centre = (chance + pull / 2) / (1 + pull);
    const double half =
        Z_95 * sqrt(fmax(0, chance * (1 - chance)) / n + pull / (4 * n)) / (1 + pull);
    interval[0] = fmax(0, fmin(chance, centre - half));
    interval[1] = fmin(1, fmax(chance, centre + half));
}

void mean_interval(const struct dist *dist, long trials, double interval[2])
{
    /* Trials that all agree show only that any other result is rarer than about 3 in as many. */
    const double half =
        fmax(3 / (double)trials, Z_95 * dist_deviation(dist) / sqrt(fmax(1, (double)trials - 1)));
    interval[0] = fmax(dist->low, dist_mean(dist) - half);
    interval[1] = fmin(dist->ceiling ? (double)dist->ceiling : HUGE_VAL, dist_mean(dist) + half);
}
