/* The rows that shift a die or add to a threat. The plans and the chart read the same ones. */
#ifndef RULES_MODIFIERS_H
#define RULES_MODIFIERS_H

#include "rules/aspect.h"

/* CAPPED_ODDS counts only under that charge-threat, and before terror doubles the odds. */
enum modified { RANGE_DIE, ARMOUR_DIE, MELEE_DIE, CHARGE_THREAT, CAPPED_ODDS, STAND_THREAT };

#define F_IN(formation) BIT(formation)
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
    F_CONFIDENT = F_SOFT_COVER << 9, /* these on are known only at close quarters */
    F_STEADY = F_SOFT_COVER << 10,
    F_SHAKEN = F_SOFT_COVER << 11,
    F_DETACHMENT = F_SOFT_COVER << 12,
    F_WEAK = F_SOFT_COVER << 13,
    F_ENEMY_WEAK = F_SOFT_COVER << 14,
    F_BY_PLAN = F_SOFT_COVER << 15 /* never true: the plan counts the row by band or by man */
};

/* About the unit whose die or test it is, which under fire is the target. */
struct facts {
    unsigned set;
    uint64_t own, enemy; /* traits */
};

#define NO_RULING RULE_COUNT

/* It applies with all of `when` and none of `unless`. A ruling's setting multiplies its amount. */
struct modifier {
    const char *label, *reason; /* in the chart, and in a reply */
    int amount, rule;
    struct facts when, unless;
};

/* For each thing that is modified, its rows, up to one with no label. */
extern const struct modifier *const modifiers[];
enum { EACH_BAND, FURTHER_WEAPON };
enum { EACH_OFFICER, LIGHT_OPPONENT };

static inline int amount_of(const struct rulebook *book, const struct modifier *row)
{
    return row->rule == NO_RULING ? row->amount : row->amount * book->rule[row->rule];
}

/* The facts that come of the aspect and of how it stands. */
static inline struct facts facts_of(const struct unit *unit, enum combatant who,
                                    const struct unit *enemy, struct aspect aspect)
{
    const unsigned role =
        who == ATTACKER ? F_ATTACKING : aspect.cover * F_SOFT_COVER | aspect.struck * F_FLANK;
    return (struct facts){F_IN(unit->formation) | F_ENEMY_IN(enemy->formation) | role |
                              aspect.enfiladed[who] * F_ENFILADED | aspect.higher[who] * F_HIGHER,
                          unit->traits, enemy->traits};
}

struct facts close_facts(const struct rulebook *book, const struct unit *unit, enum combatant who,
                         const struct unit *enemy, struct aspect aspect);

void add_modifiers(const struct rulebook *book, enum modified what, const struct facts *facts,
                   struct shifts *shifts);

/* Whether the rules in force ever let it apply. */
bool in_force(const struct rulebook *book, const struct modifier *row);

#endif
