/* Which clauses of a unit's abilities apply. */
#ifndef RULES_ABILITIES_H
#define RULES_ABILITIES_H

#include "rulebook/abilities.h"
#include "rules/facts.h"

/* Adds each clause that changes this die or test: the unit's own, and then its enemy's. */
void add_abilities(const struct rulebook *book, enum effect effect, const struct facts *facts,
                   struct shifts *shifts);

/* The first clause in force that gives the unit of these facts an effect with no amount, or NULL.
 */
const struct clause *effect_in(const struct rulebook *book, enum effect effect,
                               const struct facts *facts);

/* The same for an effect with no amount that has no conditions. */
static inline const struct clause *effect_of(const struct rulebook *book, const struct unit *unit,
                                             enum effect effect)
{
    return unit->abilities
               ? effect_in(book, effect, &(struct facts){.abilities = {unit->abilities}})
               : NULL;
}

/* The name of the rule behind a clause, for a refusal. */
const char *rule_behind(const struct clause *clause);

#endif
