/* The named choices that the `rule` command changes. */
#ifndef RULEBOOK_RULINGS_H
#define RULEBOOK_RULINGS_H

#include "base/common.h"

enum rule {
    R_FIREPOWER_ROUNDING,
    R_HARD_COVER,
    R_DOUBLING,
    R_MELEE_SHIELDS,
    R_VOICE_RANGE,
    R_MELEE_THREAT,
    R_CHARGE_THREAT,
    R_FIREPOWER_DICE,
    R_CHARGE_TEST,
    R_HALF_CHARGE,
    R_MELEE_CROWD,
    R_DETACHMENTS_ACT,
    R_MELEE_COST,
    R_TRANSFER_BY,
    R_RALLY_BY,
    R_CLOSING_FIRE,
    R_BARRICADES,
    R_HOLD_GROUND,
    R_PURSUE_ONCE,
    R_MARKSMEN,
    R_NUMBERS,
    R_WEIGHT_OF_FIRE,
    R_ONE_CHARGE,
    R_EBB,
    R_ROUT,
    R_NEAREST_EDGES,
    R_INITIATIVE,
    R_INITIATIVE_BONUS,
    R_STEALING,
    R_FAILED_STEAL,
    R_LOST_COMMANDER,
    R_LOSER_HALF_MOVES,
    R_PHASES,
    R_LEADER_MOVES,
    R_LEADER_CASUALTIES,
    R_VOLLEY_MINIMUM,
    R_SPLIT_FIRE,
    R_COMPANION_DOUBLING,
    R_MAXIM_JAMS,
    R_LIGHT_WOUNDS,
    R_DETACHMENTS,
    R_WEAK_ADVERSARY,
    R_DERVISH_HAMSTRING,
    R_AUTOMATIC_FRENZY,
    R_BOERS,
    R_GREEN_GUNNERS,
    R_HIDDEN_UNITS,
    R_ARMY_MORALE,
    R_CAVALRY_MOVE,
    R_CAVALRY_COLUMN_MOVE,
    R_CAVALRY_CHARGE_DIE,
    R_CAVALRY_TARGET,
    R_MOUNTED_FIRE,
    R_CAVALRY_SHOCK,
    R_LANCE_SHOCK,
    R_HORSE_HOLDERS,
    R_SHELL_IMPACT,
    R_SHRAPNEL_IMPACT,
    R_CANISTER_IMPACT,
    R_ROUND_SHOT_IMPACT,
    RULE_COUNT
};

enum rule_group {
    GROUP_RULING,
    GROUP_BIG_BATTLES,
    GROUP_PITCHED_BATTLES,
    GROUP_COMPANION,
    GROUP_UNPLAYED,
    GROUP_EXTENSION
};

_Static_assert(GROUP_EXTENSION < 32, "a set of rules keeps its groups as bits");

enum rule_type { RULE_CHOICE, RULE_NUMBER, RULE_DIE };

/* A choice is 0 for its first word and 1 for its second. */
struct ruling {
    const char *name;
    enum rule_group group;
    enum rule_type type;
    const char *choices[3];
    int usual, low, high;
    const char *about;
};

extern const struct ruling rulings[RULE_COUNT];

/* A ruling of an earlier release, which stored files may still name. */
struct retired_rule {
    const char *name;
    enum rule heir; /* that does its work now */
    bool inherits;  /* the heir takes its setting, having had none of its own in those files */
};

#define RETIRED_RULE_COUNT 3
extern const struct retired_rule retired_rules[RETIRED_RULE_COUNT];

/* One name that switches whole groups. */
struct rule_set {
    const char *name;
    unsigned groups;
    const char *about;
};

#define RULE_SET_COUNT 3
extern const struct rule_set rule_sets[RULE_SET_COUNT];

#endif
