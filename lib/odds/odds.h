/* The chance of everything that an action can come to. */
#ifndef ODDS_ODDS_H
#define ODDS_ODDS_H

#include "rules/action.h"

/* A distribution. It starts zeroed, and a value outside it has no chance. */
struct dist {
    int low, count;
    double *chance;
    int ceiling;  /* of a sample: the most that a value could be, or 0 if that is not known */
    bool trimmed; /* values of negligible chance are missing, so 0 does not mean impossible */
};

/* Work is counted in steps of an inner loop, never timed, so that a seed gives one answer. */
struct work {
    long long left;
    int sample_share; /* this is one of so many samples that share the usual effort */
    long most_trials; /* or 0 for the usual limit */
    uint64_t first_trial;
    long long until_report;
    double done, span; /* how far along the whole job this part begins, and its share of it */
    assegai_progress_fn *progress;
    void *progress_data;
    bool cancelled, no_memory;
};

#define FULL_BUDGET 300000000LL

struct odds {
    unsigned measured;
    struct dist dist[MEASURE_COUNT];
    long trials; /* 0 if these are exact */
};

/* Rolls one trial of an action. */
typedef bool trial_fn(struct play *play, const struct action *action, const void *data,
                      struct outcome *outcome);

/* Exact if the budget allows and there is a kernel for it; otherwise sampled. It reads the
 * generator and does not advance it. `odds` starts zeroed, and the caller frees it either way. */
bool odds_of(struct play *play, const struct action *action, struct work *work, struct odds *odds);

/* With 0 trials, as many as the work allows. */
bool odds_sampled(struct play *play, const struct action *action, trial_fn *trial, const void *data,
                  long trials, struct work *work, struct odds *odds);

/* Exact, for a trial that takes only a few dice. */
bool odds_enumerated(struct play *play, const struct action *action, trial_fn *trial,
                     const void *data, struct work *work, struct odds *odds);

void odds_free(struct odds *odds);

/* False once the work should stop, for whatever reason. */
bool work_spend(struct work *work, long long steps);

/* Tells the caller how far along this part is. False if he says to stop. */
bool work_report(struct work *work, double fraction);

/* False, with the error set, if the work was cancelled or ran out of memory. */
bool work_check(const struct work *work, assegai_error *error);

/* Zeroed memory, or NULL with the work stopped. */
void *work_alloc(struct work *work, size_t count, size_t size);

bool dist_init(struct work *work, struct dist *dist, int low, int high);
double dist_at(const struct dist *dist, int value);
double dist_mean(const struct dist *dist);
void dist_free(struct dist *dist);

/* Starts a measure of the odds, and returns its chances for indexing from `low`, or NULL. */
double *odds_begin(struct work *work, struct odds *odds, enum measure which, int low, int high);

#define Z_95 1.959963984540054

/* The 95% interval of a sampled chance (Wilson's), and of a sampled mean. */
void chance_interval(double chance, long trials, double interval[2]);
void mean_interval(const struct dist *dist, long trials, double interval[2]);

#endif
