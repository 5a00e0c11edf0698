/* Kinds of troops that the amendments and the extension treat apart. */
#ifndef RULES_TROOPS_H
#define RULES_TROOPS_H

#include "rules/unit.h"

bool is_firearm(const struct weapon *weapon);

/* More than half its fit figures carry firearms. */
bool chiefly_firearms(const struct rulebook *book, const struct unit *unit);

/* It serves artillery or rockets. Machine guns do not make a crew, and guns that stand in a
 * joined formation do not make gunners of it all. */
static inline bool is_crew(const struct rulebook *book, const struct unit *unit)
{
    return !has(unit, T_GROUP) && guns_of_kind(book, unit, MACHINE_GUN) < unit->gun_count;
}

/* Each of these three is false while its rule is off. */
static inline bool is_boer(const struct rulebook *book, const struct unit *unit)
{
    return book->rule[R_BOERS] && has(unit, T_BOER);
}

static inline bool is_weak_adversary(const struct rulebook *book, const struct unit *unit)
{
    if (!book->rule[R_WEAK_ADVERSARY])
        return is_boer(book, unit);
    return unit->traits & (TRAIT(T_WEAK) | TRAIT(T_BOER) | TRAIT(T_JEHADIA)) ||
           is_crew(book, unit) || (has(unit, T_IRREGULAR) && chiefly_firearms(book, unit));
}

static inline bool may_frenzy(const struct rulebook *book, const struct unit *unit)
{
    return book->rule[R_AUTOMATIC_FRENZY] &&
           (has(unit, T_IRREGULAR) || unit->quality == UNTRAINED || unit->quality == ELITE);
}

/* Whether it tests as a detachment with this many figures left. */
static inline bool is_detachment(const struct rulebook *book, const struct unit *unit, int left)
{
    return book->rule[R_DETACHMENTS] &&
           (has(unit, T_DETACHMENT) || (has(unit, T_SIZED) && 2 * left <= unit->count));
}

/* The fit figures, less any who hold the horses. */
static inline int free_hands(const struct rulebook *book, const struct unit *unit)
{
    bool on_foot = has(unit, T_CAVALRY) && !has(unit, T_MOUNTED);
    if (!on_foot || has(unit, T_BOER) || fieldcraft_of(unit) >= VETERAN)
        return fit(unit);
    return fit(unit) - fit(unit) / book->rule[R_HORSE_HOLDERS];
}

/* Cavalry's charge is terror to those on foot, but not to a square. */
bool terrifies(const struct unit *attacker, const struct unit *defender);

#endif
