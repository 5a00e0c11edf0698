/* Quick estimates of fire and charges, from the rules' own plans for them. Exact odds take a
 * thousand times as long. They are in whole numbers, so that a seed plays alike everywhere. */
#ifndef OPPONENT_ESTIMATE_H
#define OPPONENT_ESTIMATE_H

#include "rules/charge.h"

#define SURE 1024 /* a chance of one, or the whole of something */
#define PER_CENT(n) ((n)*SURE / 100)

static inline int part_of(int amount, int share)
{
    return (int)((int64_t)amount * share / SURE);
}

static inline int chance_above(int faces, int score)
{
    return SURE * faces_above(faces, score) / faces;
}

/* That one die rolls higher than another. */
static inline int chance_higher(int faces, int other)
{
    return faces >= other ? SURE - SURE * (other + 1) / (2 * faces)
                          : SURE * (faces - 1) / (2 * other);
}

/* The share of its worth that a unit has at a level of confidence. */
int share_at(int level);

struct fire_estimate {
    int marker;     /* the chance that it gives one */
    int casualties; /* the mean, times SURE */
    int harm;       /* the mean share of the target's worth that it costs, apart from the marker */
};

struct fire_estimate estimate_fire(const struct rulebook *book, const struct unit *firer,
                                   const struct unit *target, const struct fire_plan *plan);

struct charger {
    const struct unit *unit; /* with its figures */
    int figures;             /* which may be more, to stand for others like it */
    int way;                 /* the movement that the gap costs */
    struct aspect aspect;
};

/* That so many combat moves on a die cover a way. */
int chance_to_reach(int die, int moves, int way);

/* That one who is in contact wins a melee. */
int chance_of_melee(const struct rulebook *book, const struct charger *attacker,
                    const struct unit *defender);

/* That they win, by melee or by flight, if they charge together with so many combat moves. */
int chance_of_charge(const struct rulebook *book, const struct charger *charger, int chargers,
                     int moves, const struct unit *defender);

#endif
