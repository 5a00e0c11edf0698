/* The words for a unit's traits, and for rulings. Its other words are in rules/fields.h. */
#ifndef WORDS_UNIT_WORDS_H
#define WORDS_UNIT_WORDS_H

#include "rules/fields.h"
#include "words/values.h"

/* A row with no `about` is the engine's own, and cannot be typed. An example has one @, for the
 * word. */
struct trait_row {
    const char *name;
    enum trait trait;
    const char *about, *example;
    uint64_t implies; /* unless the player says otherwise */
    bool clears;
};

/* A row for each trait, under the name that files use, and then two words that clear one. */
#define TRAIT_ROWS (TRAIT_COUNT + 2)
extern const struct trait_row traits[TRAIT_ROWS];

/* The words that override what a table would measure, up to a row of zeros. */
struct told_word {
    int told;
    unsigned properties;
    uint64_t traits;
};
extern const struct told_word told_words[];

/* The names of some traits, and then of some abilities. Returns how many. */
#define MOST_TRAIT_NAMES (TRAIT_COUNT + MAX_ABILITIES)
int trait_names(const struct rulebook *book, uint64_t some, uint64_t abilities,
                const char *name[MOST_TRAIT_NAMES]);

struct value_spec rule_spec(enum rule which);

/* The sets of rules are numbered after the rules, and are switched as an amendment is. */
const char *rule_or_set_name(int which);
const struct retired_rule *retired_rule_named(const char *key); /* or NULL */
int rule_or_set_named(const char *key); /* or -1; a retired name gives its heir */
struct value_spec rule_or_set_spec(int which);
bool rule_or_set_covers(int which, enum rule rule);

/* Whether it is spelt as the name of a weapon or template must be. */
bool is_house_word(const char *name);

#endif
