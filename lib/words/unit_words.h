/* The words that describe a unit. These tables drive commands, rosters, battle files and help. */
#ifndef WORDS_UNIT_WORDS_H
#define WORDS_UNIT_WORDS_H

#include "rules/unit.h"
#include "words/values.h"

enum property {
    P_QUALITY,
    P_FIELDCRAFT,
    P_FIRE_QUALITY,
    P_LEADERSHIP,
    P_MOTIVATION,
    P_CONFIDENCE,
    P_FATIGUE,
    P_FORMATION,
    P_RANKS,
    P_WIDTH,
    P_COVER,
    P_GROUND,
    P_STRUCK,
    P_SUPPRESSION,
    P_RANK,
    P_FIGHTING,
    P_ARMOUR,
    P_PACE,
    P_SIZE,
    P_ARMOUR_CLASS,
    P_MOBILITY,
    P_HULL,
    P_DOCTRINE,
    P_SIDE,
    P_PARENT,
    P_OFFICERS,
    P_UNTREATED,
    P_STAFF,
    PROPERTY_COUNT
};

/* A number, die, choice or name at a place in a struct. A place of -1 is kept some other way. */
struct field {
    const char *name;
    struct value_spec spec;
    int place;
};

static inline int *int_at(void *base, const struct field *field)
{
    return (int *)(void *)((char *)base + field->place);
}

static inline int int_of(const void *base, const struct field *field)
{
    return *(const int *)(const void *)((const char *)base + field->place);
}

static inline const char *name_of(const void *base, const struct field *field)
{
    return *(const char *const *)(const void *)((const char *)base + field->place);
}

static inline const char **name_at(void *base, const struct field *field)
{
    return (const char **)(void *)((char *)base + field->place);
}

/* An example has one @, for the word. */
struct property_row {
    struct field field;
    bool bare; /* its choices are words by themselves */
    const char *about, *example;
};

/* A row with no `about` is the engine's own, and cannot be typed. */
struct trait_row {
    const char *name;
    enum trait trait;
    const char *about, *example;
    uint64_t implies; /* unless the player says otherwise */
    bool clears;
};

extern const struct property_row properties[PROPERTY_COUNT];

/* The first TRAIT_COUNT rows are the traits in order, under the names that files use. */
#define TRAIT_ROWS (TRAIT_COUNT + 2)
extern const struct trait_row traits[TRAIT_ROWS];

/* What else a unit holds, which the engine alone writes. */
#define LEDGER_COUNT 43
extern const struct field ledger[LEDGER_COUNT];

/* Whether two states of a unit are the same, apart from which turn it last took part in. */
bool unit_equal(const struct unit *a, const struct unit *b);

/* The names of some traits and abilities, in the order in which replies and files list them.
 * Returns how many. */
#define MOST_TRAIT_NAMES (TRAIT_COUNT + MAX_ABILITIES)
int trait_names(const struct rulebook *book, uint64_t some, uint64_t abilities,
                const char *name[MOST_TRAIT_NAMES]);

struct value_spec rule_spec(enum rule which);

/* The sets of rules are numbered after the rules, and are switched as an amendment is. */
const char *rule_or_set_name(int which);
int rule_or_set_named(const char *key); /* or -1 */
struct value_spec rule_or_set_spec(int which);
bool rule_or_set_covers(int which, enum rule rule);

/* Whether it is spelt as the name of a weapon or template must be. */
bool is_house_word(const char *name);

#endif
