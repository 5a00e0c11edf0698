/* An ability is a named set of clauses, each of which shifts a die, adds to a threat, or gives an
 * effect. The rules ask what a unit can do, and never who it is. */
#ifndef RULEBOOK_ABILITIES_H
#define RULEBOOK_ABILITIES_H

#include "rulebook/rulebook.h"
#include <stdint.h>

#define MAX_CLAUSES 8
#define NO_RULING RULE_COUNT
#define ABILITY(index) (UINT64_C(1) << (index))
_Static_assert(MAX_ABILITIES <= 64, "an ability is a bit of a uint64_t");

enum effect {
    RANGE_DIE,
    ARMOUR_DIE,
    MELEE_DIE,
    CHARGE_THREAT,
    CAPPED_ODDS, /* counts only under that charge-threat, and before terror doubles the odds */
    STAND_THREAT,
    MORALE_THREAT,
    /* The effects that have no amount. */
    TERRIFIES,
    FEARLESS,
    WEAK,
    WARY,
    NEVER_VOLLEYS,
    NO_HORSE_HOLDERS,
    JEZAIL_RANGE,
    SPLITS_IN_HALVES,
    SPLITS_BY_ARMS,
    TAKES_NO_PRISONERS,
    BAGGAGE,
    NATION,
    EFFECT_COUNT
};

_Static_assert(
    MORALE_THREAT == 6 && TERRIFIES == MORALE_THREAT + 1,
    "`effect < TERRIFIES` has an amount, and `effect < MORALE_THREAT` may be the enemy's");
_Static_assert(FEARLESS == TERRIFIES + 1, "`effect > FEARLESS` takes no conditions");

/* What can be seen of one unit: sets of facts, traits and abilities. */
struct look {
    unsigned facts;
    uint64_t traits, abilities;
};

/* It applies with all of `when` and none of `unless`, which are of its holder and then the enemy.
 */
struct clause {
    enum effect effect;
    int amount, rule;
    bool on_enemy; /* it is the enemy's die or test that it changes */
    struct look when[2], unless[2];
    char reason[48];      /* in a reply */
    char conditions[120]; /* in words */
};

struct ability {
    struct entry entry;
    uint64_t gives; /* traits */
    int clauses;
    struct clause clause[MAX_CLAUSES];
    char words[384];
};

static inline const struct ability *ability_at(const struct rulebook *book, int index)
{
    return (const struct ability *)book->entry[ABILITIES][index];
}

static inline bool clause_in_force(const struct rulebook *book, const struct clause *clause)
{
    return clause->rule == NO_RULING || book->rule[clause->rule];
}

#endif
