/* The rows that shift a die or add to a threat. The plans and the chart read the same ones. */
#ifndef RULES_MODIFIERS_H
#define RULES_MODIFIERS_H

#include "rules/abilities.h"

/* Facts about a unit, its traits, and its enemy's. */
struct pattern {
    unsigned set;
    uint64_t own, enemy;
};

#define BARRICADE_SHIFT 2 /* to the melee die of those who defend hard cover, under barricades */
#define HOLDING (-2)      /* to a threat under hold-ground, for a square and for hard cover */

/* It applies with all of `when` and none of `unless`. A ruling's setting multiplies its amount. */
struct modifier {
    const char *label, *reason; /* in the chart, and in a reply */
    int amount, rule;
    struct pattern when, unless;
};

/* For each thing that is modified, its rows, up to one with no label. */
extern const struct modifier *const modifiers[];
enum { EACH_BAND, FURTHER_WEAPON };
enum { EACH_OFFICER, LIGHT_OPPONENT };

static inline int amount_of(const struct rulebook *book, const struct modifier *row)
{
    return row->rule == NO_RULING ? row->amount : row->amount * book->rule[row->rule];
}

struct facts close_facts(const struct rulebook *book, const struct unit *unit, enum combatant who,
                         const struct unit *enemy, struct aspect aspect);

/* The rows that apply, and then the abilities. */
void add_modifiers(const struct rulebook *book, enum effect what, const struct facts *facts,
                   struct shifts *shifts);

/* Whether the rules in force ever let it apply. */
bool in_force(const struct rulebook *book, const struct modifier *row);

#endif
