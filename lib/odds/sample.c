/* Odds from the rolled action itself, many times over: on every fall of its dice, or on a sample
 * in which each trial has a generator of its own. */
#include "odds/enumerate.h"
#include "odds/odds.h"
#include <stdlib.h>

#define MOST_TRIALS 50000
#define FEWEST_TRIALS 20

/* What a sample may cost, in dice. Setting a trial up counts as some more. */
#define USUAL_EFFORT 25000000LL
#define REPORT_EFFORT 1000000

struct snapshot {
    struct unit *live[MAX_PARTIES * (MAX_PARTS + 1)];
    struct unit_room *kept;
    int count, figures;
};

static bool take_snapshot(const struct action *action, struct work *work, struct snapshot *snapshot)
{
    snapshot->count = snapshot->figures = 0;
    for (int b = 0; b < action->bodies; b++) {
        struct body *body = &action->body[b];
        snapshot->live[snapshot->count++] = &body->unit;
        for (int i = 0; i < body->parts; i++)
            snapshot->live[snapshot->count++] = body->part[i];
    }
    snapshot->kept = work_alloc(work, (size_t)snapshot->count + 1, sizeof *snapshot->kept);
    for (int i = 0; snapshot->kept && i < snapshot->count; i++) {
        unit_copy(&snapshot->kept[i], snapshot->live[i]);
        snapshot->figures += snapshot->live[i]->count;
    }
    return snapshot->kept;
}

static void restore(const struct snapshot *snapshot)
{
    for (int i = 0; i < snapshot->count; i++)
        unit_assign(snapshot->live[i], &snapshot->kept[i].unit);
}

SELDOM static bool widen(struct work *work, struct dist *dist, int value)
{
    struct dist wider;
    const int low = dist->count ? min_int(dist->low, value) : min_int(0, value);
    if (!dist_init(work, &wider, low, max_int(dist->low + dist->count, value) + 16))
        return false;
    for (int i = 0; i < dist->count; i++)
        wider.chance[dist->low - low + i] = dist->chance[i];
    dist_free(dist);
    *dist = wider;
    return true;
}

static inline bool count_value(struct work *work, struct dist *dist, int value, double weight)
{
    if ((value < dist->low || value >= dist->low + dist->count) && !widen(work, dist, value))
        return false;
    dist->chance[value - dist->low] += weight;
    return true;
}

static bool count_outcome(struct work *work, const struct outcome *outcome, double weight,
                          struct odds *odds)
{
    odds->measured = outcome->measured;
    for (unsigned left = outcome->measured; left; left &= left - 1) {
        const int i = lowest_bit(left);
        if (!count_value(work, &odds->dist[i], outcome->value[i], weight))
            return false;
    }
    return true;
}

bool odds_sampled(struct play *play, const struct action *action, trial_fn *trial, const void *data,
                  long trials, struct work *work, struct odds *odds)
{
    struct snapshot snapshot;
    struct outcome outcome;
    struct source source = {0};
    struct play quiet = {play->book, &source, NULL, play->error, play->forced, false};
    const long long effort = USUAL_EFFORT / max_int(1, work->sample_share);
    const long usual = work->most_trials ? work->most_trials : MOST_TRIALS;
    const long most = trials ? trials : usual;
    long long spent = 0, reported = 0;
    bool going = take_snapshot(action, work, &snapshot);
    while (going && odds->trials < most &&
           (trials || spent < effort || odds->trials < FEWEST_TRIALS)) {
        source.generator = generator_for_trial(play->source->generator.state,
                                               work->first_trial + (uint64_t)odds->trials);
        source.rolled = 0;
        going = trial(&quiet, action, data, &outcome) && count_outcome(work, &outcome, 1, odds);
        odds->trials += going;
        restore(&snapshot);
        spent += source.rolled + 30 + snapshot.figures / 2;
        if (spent - reported >= REPORT_EFFORT) {
            const double by_trials = (double)odds->trials / (double)most;
            const double by_effort = trials ? 0 : (double)spent / (double)effort;
            going = going && work_report(work, by_trials > by_effort ? by_trials : by_effort);
            reported = spent;
        }
    }
    work->until_report -= (spent - reported) * 10;
    work_spend(work, 0);
    free(snapshot.kept);
    for (struct dist *dist = odds->dist; dist < odds->dist + MEASURE_COUNT; dist++) {
        dist->trimmed = true;
        for (int i = 0; i < dist->count; i++)
            dist->chance[i] /= (double)odds->trials;
    }
    return work_check(work, play->error) && going;
}

bool odds_enumerated(struct play *play, const struct action *action, trial_fn *trial,
                     const void *data, struct work *work, struct odds *odds)
{
    struct snapshot snapshot;
    struct outcome outcome;
    struct enumerator dice = {0};
    struct source source = {.ask = enumerator_ask, .ask_data = &dice};
    struct play quiet = {play->book, &source, NULL, play->error, play->forced, false};
    bool going = take_snapshot(action, work, &snapshot);
    while (going) {
        going = trial(&quiet, action, data, &outcome) &&
                count_outcome(work, &outcome, enumerator_chance(&dice), odds);
        restore(&snapshot);
        if (!enumerator_next(&dice))
            break;
    }
    free(snapshot.kept);
    return work_check(work, play->error) && going;
}
