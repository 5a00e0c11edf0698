/* What an action can come to. One table names these for results, odds and sweeps. */
#ifndef RULES_OUTCOME_H
#define RULES_OUTCOME_H

#include "base/asserts.h"

enum measure {
    M_TOTAL,
    M_PASSED,
    M_FIRE_RESULT,
    M_HITS,
    M_WOUNDED,
    M_KILLED,
    M_CASUALTIES,
    M_JAMMED,
    M_MISFIRES,
    M_HULL_LOST,
    M_CONFIDENCE,
    M_CHARGE_RESULT,
    M_WINNER,
    M_ATTACKER_DOWN,
    M_DEFENDER_DOWN,
    M_ATTACKER_DEAD,
    M_DEFENDER_DEAD,
    M_ATTACKER_CAPTURED,
    M_DEFENDER_CAPTURED,
    M_ATTACKER_LOSSES,
    M_DEFENDER_LOSSES,
    M_TURNS,
    M_DISTANCE, /* in hundredths */
    M_DEAD,     /* these three, of the wounded who are treated */
    M_STABILISED,
    M_FIT_AGAIN,
    MEASURE_COUNT
};
ASSERT_BITS(unsigned, MEASURE_COUNT);
ASSERT_IN_ORDER(M_ATTACKER_DOWN, M_DEFENDER_DOWN, M_ATTACKER_DEAD, M_DEFENDER_DEAD,
                M_ATTACKER_CAPTURED, M_DEFENDER_CAPTURED, M_ATTACKER_LOSSES, M_DEFENDER_LOSSES);
ASSERT_IN_ORDER(M_JAMMED, M_MISFIRES);
ASSERT_IN_ORDER(M_DEAD, M_STABILISED, M_FIT_AGAIN);

/* What became of those who went down in a fight. */
#define FATES                                                                 \
    (BIT(M_ATTACKER_DEAD) | BIT(M_DEFENDER_DEAD) | BIT(M_ATTACKER_CAPTURED) | \
     BIT(M_DEFENDER_CAPTURED))

/* What one of its values is worth. */
static inline double worth_of(enum measure measure)
{
    return measure == M_DISTANCE ? 0.01 : 1;
}

struct measure_row {
    const char *key;
    const char *const *names; /* of its values, or NULL if it is a count */
};

extern const struct measure_row measures[MEASURE_COUNT];

#endif
