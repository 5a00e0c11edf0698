/* What is true of two units that meet, for modifier rows and abilities to test. */
#ifndef RULES_FACTS_H
#define RULES_FACTS_H

#include "rules/aspect.h"

#define F_IN(formation) BIT(formation)
#define F_ANY_FORMATION (BIT(FORMATION_COUNT) - 1)
#define F_UNFORMED (F_IN(OPEN) | F_IN(DISORGANIZED))
#define F_ENEMY_IN(formation) BIT(FORMATION_COUNT + (formation))
#define FACT(n) BIT(2 * FORMATION_COUNT + (n))
#define LAST_FACT 18
enum fact {
    F_SOFT_COVER = FACT(0),
    F_HARD_COVER = FACT(1),
    F_FLANK = FACT(2),
    F_REAR = FACT(3),
    F_ENFILADED = FACT(4),
    F_HIGHER = FACT(5),
    F_ATTACKING = FACT(6),
    F_ROUND_1 = FACT(7),
    F_UNDER_BOWS = FACT(8),
    F_COVER = FACT(9),
    F_MACHINE = FACT(10),
    F_LARGE = FACT(11),
    F_CONFIDENT = FACT(12), /* this and the rest are known only at close quarters */
    F_STEADY = FACT(13),
    F_SHAKEN = FACT(14),
    F_DETACHMENT = FACT(15),
    F_WEAK = FACT(16),
    F_ENEMY_WEAK = FACT(17),
    F_BY_PLAN = FACT(LAST_FACT) /* never true: the plan counts the row by band or by man */
};
ASSERT_BITS(int, 2 * FORMATION_COUNT + LAST_FACT + 2); /* an enum is signed */

#define LARGE_SIZE 3

/* About the unit whose die or test it is, which under fire is the target. */
struct facts {
    unsigned set;
    uint64_t own, enemy;   /* traits */
    uint64_t abilities[2]; /* its own, then the enemy's */
    unsigned enemy_set;    /* only abilities ask for it */
};

static_assert(F_HARD_COVER == HARD_COVER * F_SOFT_COVER && F_REAR == IN_REAR * F_FLANK,
              "stance_of multiplies");

static inline unsigned stance_of(const struct unit *unit, enum combatant who, struct aspect aspect)
{
    unsigned set =
        F_IN(unit->formation) | aspect.enfiladed[who] * F_ENFILADED | aspect.higher[who] * F_HIGHER;
    if (is_machine(unit))
        set |= F_MACHINE | (unit->size >= LARGE_SIZE) * F_LARGE;
    if (who == ATTACKER)
        return set | F_ATTACKING;
    return set | aspect.cover * F_SOFT_COVER | !!aspect.cover * F_COVER | aspect.struck * F_FLANK;
}

/* The facts that come of the aspect and of how each stands. */
static inline struct facts facts_of(const struct unit *unit, enum combatant who,
                                    const struct unit *enemy, struct aspect aspect)
{
    return (struct facts){stance_of(unit, who, aspect) | F_ENEMY_IN(enemy->formation),
                          unit->traits,
                          enemy->traits,
                          {unit->abilities, enemy->abilities},
                          unit->abilities | enemy->abilities ? stance_of(enemy, !who, aspect) : 0};
}

#endif
