/* What is true of two units that meet, for modifier rows and abilities to test. */
#ifndef RULES_FACTS_H
#define RULES_FACTS_H

#include "rules/aspect.h"

#define F_IN(formation) BIT(formation)
#define F_ANY_FORMATION (BIT(FORMATION_COUNT) - 1)
#define F_UNFORMED (F_IN(OPEN) | F_IN(DISORGANIZED))
#define F_ENEMY_IN(formation) BIT(FORMATION_COUNT + (formation))
enum fact {
    F_SOFT_COVER = BIT(2 * FORMATION_COUNT),
    F_HARD_COVER = F_SOFT_COVER << 1,
    F_FLANK = F_SOFT_COVER << 2,
    F_REAR = F_SOFT_COVER << 3,
    F_ENFILADED = F_SOFT_COVER << 4,
    F_HIGHER = F_SOFT_COVER << 5,
    F_ATTACKING = F_SOFT_COVER << 6,
    F_ROUND_1 = F_SOFT_COVER << 7,
    F_UNDER_BOWS = F_SOFT_COVER << 8,
    F_COVER = F_SOFT_COVER << 9,
    F_MACHINE = F_SOFT_COVER << 10,
    F_LARGE = F_SOFT_COVER << 11,
    F_CONFIDENT = F_SOFT_COVER << 12, /* these on are known only at close quarters */
    F_STEADY = F_SOFT_COVER << 13,
    F_SHAKEN = F_SOFT_COVER << 14,
    F_DETACHMENT = F_SOFT_COVER << 15,
    F_WEAK = F_SOFT_COVER << 16,
    F_ENEMY_WEAK = F_SOFT_COVER << 17,
    F_BY_PLAN = F_SOFT_COVER << 18 /* never true: the plan counts the row by band or by man */
};

#define LARGE_SIZE 3

/* About the unit whose die or test it is, which under fire is the target. */
struct facts {
    unsigned set;
    uint64_t own, enemy;   /* traits */
    uint64_t abilities[2]; /* its own, then the enemy's */
    unsigned enemy_set;    /* only abilities ask for it */
};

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
