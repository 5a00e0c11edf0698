/* Kinds of troops that the amendments and the extension treat apart. */
#ifndef RULES_TROOPS_H
#define RULES_TROOPS_H

#include "rules/abilities.h"

bool is_firearm(const struct weapon *weapon);

/* More than half its fit figures carry firearms. */
bool chiefly_firearms(const struct rulebook *book, const struct unit *unit);

/* It serves artillery or rockets. Machine guns do not make a crew, and guns that stand in a
 * joined formation, a machine or its wreck do not make gunners of it all. */
static inline bool is_crew(const struct rulebook *book, const struct unit *unit)
{
    return !has(unit, T_GROUP) && guns_of_kind(book, unit, MACHINE_GUN) < unit->gun_count &&
           !unit->size;
}

/* It has artillery at hand, which it must haul and unlimber. */
static inline bool hauls_guns(const struct rulebook *book, const struct unit *unit)
{
    return guns_of_kind(book, unit, ARTILLERY) && !is_machine(unit);
}

static inline bool is_weak_adversary(const struct rulebook *book, const struct unit *unit)
{
    return effect_of(book, unit, WEAK) ||
           (book->rule[R_WEAK_ADVERSARY] &&
            (has(unit, T_WEAK) || is_crew(book, unit) ||
             (has(unit, T_IRREGULAR) && chiefly_firearms(book, unit))));
}

static inline bool may_frenzy(const struct rulebook *book, const struct unit *unit)
{
    return book->rule[R_AUTOMATIC_FRENZY] && !is_machine(unit) &&
           (has(unit, T_IRREGULAR) || unit->quality == UNTRAINED || unit->quality == ELITE);
}

/* Whether it tests as a detachment with this many figures left. */
static inline bool is_detachment(const struct rulebook *book, const struct unit *unit, int left)
{
    return book->rule[R_DETACHMENTS] && !is_machine(unit) &&
           (has(unit, T_DETACHMENT) || (has(unit, T_SIZED) && 2 * left <= unit->count));
}

/* The fit figures, less any who hold the horses. */
static inline int free_hands(const struct rulebook *book, const struct unit *unit)
{
    bool on_foot = has(unit, T_CAVALRY) && !has(unit, T_MOUNTED);
    if (!on_foot || effect_of(book, unit, NO_HORSE_HOLDERS) || fieldcraft_of(unit) >= VETERAN)
        return fit(unit);
    return fit(unit) - fit(unit) / book->rule[R_HORSE_HOLDERS];
}

/* Why this charge is terror to this defender, or NULL if it is not. If an ability makes the
 * defender fearless of it, `spared_by` is that. */
const char *terror_of(const struct rulebook *book, const struct unit *attacker,
                      const struct unit *defender, struct aspect aspect, const char **spared_by);

#endif
