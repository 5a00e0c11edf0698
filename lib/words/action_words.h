/* The words that belong to an action rather than to a unit. */
#ifndef WORDS_ACTION_WORDS_H
#define WORDS_ACTION_WORDS_H

#include "rules/body.h"
#include "rules/terrain.h"
#include "words/values.h"

/* What a sentence is for, which decides the words that fit in it. */
enum use {
    U_FIRE = BIT(0),
    U_CONFIDENCE = BIT(1),
    U_REACTION = BIT(2),
    U_MELEE = BIT(3),
    U_CHARGE = BIT(4),
    U_SIMULATE = BIT(5),
    U_BALANCE = BIT(6),
    U_MOVE = BIT(7),
    U_PURSUE = BIT(8),
    U_REORGANISE = BIT(9),
    U_ORDER = BIT(10),
    U_HOLD = BIT(11),
    U_NEW_UNIT = BIT(12),
    U_DESCRIBE = BIT(13), /* unit words fit */
    U_FIGHTING = BIT(14), /* so does `fighting`, outside a melee or charge */
    U_ANY = BIT(15) - 1
};

#define U_SITUATIONS (U_FIRE | U_CONFIDENCE)
#define U_TERRAIN (U_MOVE | U_PURSUE | U_CHARGE)

/* A slot marked "each unit" is followed by the same for the second unit. */
enum option {
    O_RANGE,
    O_BAND,
    O_RANGE_DIE,
    O_RAPID,
    O_FIRING,
    O_TO_FLANK,
    O_FACE,
    O_PLATOON,
    O_AMMUNITION,
    O_ARMS,
    O_THREAT,
    O_ROUNDS,
    O_HALF,
    O_DISMOUNT,
    O_WITHDRAWS,
    O_REACT,
    O_TRIALS,
    O_TURNS,
    O_CHANCE,
    O_UP_TO,
    O_COMBAT,
    O_CLIMB,
    O_EXPOSED,
    O_SKIP,
    O_STANCE,                   /* each unit */
    O_HOLD_FIRE = O_STANCE + 2, /* each unit */
    O_CHARGE_AT = O_STANCE + 4, /* each unit */
    SLOT_COUNT = O_STANCE + 6
};

static_assert(O_SKIP + 1 == O_STANCE, "the slots for each unit come last");

enum stance { STANCE_ADVANCE = 1, STANCE_AWAY, STANCE_STAND };

#define MAX_TRIALS 5000000

struct option_row {
    const char *name;
    enum option slot;
    struct value_spec spec; /* if it takes no value, it sets the slot to `low` */
    unsigned uses;
    const char *about, *example;
};

extern const struct option_row option_rows[]; /* `range` is the first */
extern const int option_row_count;
extern const char *const face_names[];

/* Starts zeroed. */
struct options {
    const struct option_row *given[SLOT_COUNT];
    int value[SLOT_COUNT];
    int ranges, range[MAX_PARTS]; /* after the first, for a charge by several units */
    unsigned situations;
    struct path path;
};

static inline int slot_of(const struct option_row *row, int side)
{
    return (int)row->slot + (row->slot >= O_STANCE ? side : 0);
}

static inline int option_or(const struct options *options, int slot, int otherwise)
{
    return options->given[slot] ? options->value[slot] : otherwise;
}

#endif
