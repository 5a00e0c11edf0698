/*
 * The exact kernels. Each starts from the plan that the rolled action uses, and asks the same
 * verdicts: it is only another order of adding up. Each returns false if the work stopped.
 */
#ifndef ODDS_KERNEL_H
#define ODDS_KERNEL_H

#include "odds/odds.h"

/* States less likely than this are skipped where following them would be costly. */
#define NEGLIGIBLE 1e-21

/* Elsewhere they are followed until they are about to underflow. */
#define VANISHING 1e-280

bool roll_kernel(const struct roll *roll, struct work *work, struct odds *odds);

/* Adds `weight` times the chance of each level after a confidence test, or after none. */
void add_confidence(const struct rulebook *book, const struct unit *unit, int leadership,
                    int threat, double weight, double *level);

/* The chance of passing a confidence test, which frenzy may rescue. */
double chance_to_hold(int quality, int score, bool may_frenzy);

static inline double chance_to_beat(int faces, int score)
{
    return (double)faces_above(faces, score) / faces;
}

/* The chance of passing a test in a fight, for a side with these odds under numbers. */
static inline double with_numbers(double pass, int odds)
{
    return odds == HANDFUL_ODDS ? 1 : pass + (1 - pass) * odds / NUMBERS_DIE;
}

/* Adds `amount` to a count, with some chance. There must be zeroed room above `most`. */
static inline void add_maybe(double *count, int most, int amount, double chance)
{
    for (int i = most; i >= 0; i--) {
        count[i + amount] += count[i] * chance;
        count[i] *= 1 - chance;
    }
}

/* The fire result and the hits. */
bool hits_kernel(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, struct work *work, struct odds *odds);

/* The joint chance of so many figures falling, and of so many of them being dead. */
struct fallen {
    int most;
    int exposed;           /* figures that a hit can fall on, or 0 for a target of unknown size */
    double *chance;        /* [casualties * (most + 1) + killed] */
    double unhurt_by_hits; /* the part of no casualties in which there were hits */
    bool trimmed;
};

bool fallen_kernel(const struct strike *strike, const struct unit *target, const struct dist *hits,
                   struct work *work, struct fallen *fallen);

/* The chance that the leader-casualties dice pick each victim. */
void victim_chances(const struct strike *strike, const struct unit *target, int casualties,
                    double chance[VICTIM_COUNT]);

/* Fire whose losses are known, on its way to the target's confidence. */
struct aftermath {
    const struct rulebook *book;
    const struct fire_plan *plan;
    const struct unit *target;
    double *level;
};

/* Adds the test after so many fall: `any` is the chance of that, and `dead` the part of it in which
 * a given one of them is dead. */
void add_tests(const struct aftermath *after, struct shock shock, int fell, double any,
               double dead);

/* The chances that one hit wounds, and that it kills. */
void blow_chances(const struct strike *strike, double *wound, double *kill);

/* One shot at a machine's hull. */
bool hull_kernel(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, const struct unit *machine, struct work *work,
                 struct odds *odds);

bool fire_kernel(const struct rulebook *book, const struct fire_plan *plan,
                 const struct unit *firer, const struct unit *target, struct work *work,
                 struct odds *odds);

/* The attackers whom fire felled before they came to grips. */
struct shot {
    int down;
    const double *killed; /* the chance that so many of them, from 0 to `down`, are dead */
};

extern const struct shot nobody_shot;

enum { SUM_DOWN, SUM_DEAD, SUM_CAPTURED, SUM_COUNT };

/* Sums that one melee, or the many that a charge may lead to, are added into. */
struct melee_sums {
    int figures[2];
    bool no_quarter[2];
    long double winner[3];
    long double *men[SUM_COUNT][2];
    long double *ended[2][3]; /* the melee at hand: by combatant, winner and men down */
    double *spare;
    bool trimmed;
};

bool melee_sums_init(const struct rulebook *book, struct work *work, struct melee_sums *sums,
                     const struct unit *attacker, const struct unit *defender);

/* Adds the melee at hand, and clears it for the next. */
void add_melee(struct melee_sums *sums, struct shot shot);

/* Adds an end that a charge comes to with no melee. */
void add_no_melee(struct melee_sums *sums, enum combatant winner, struct shot shot, double chance);

bool melee_sums_finish(struct work *work, const struct melee_sums *sums, struct odds *odds);
void melee_sums_free(struct melee_sums *sums);

bool melee_kernel(const struct melee_plan *plan, struct shot shot, double weight, struct work *work,
                  struct melee_sums *sums);

bool charge_kernel(const struct play *play, const struct charge_plan *plan,
                   const struct charge_order *order, const struct unit *attacker,
                   const struct unit *defender, struct work *work, struct odds *odds);

#endif
