#include "rules/troops.h"

bool is_firearm(const struct weapon *weapon)
{
    return weapon->firepower && !(weapon->notes & NOTE_BOW);
}

bool chiefly_firearms(const struct rulebook *book, const struct unit *unit)
{
    int armed = 0;
    for (int i = 0; i < unit->count; i++)
        if (is_fit(unit->figure[i]))
            armed += is_firearm(&book->weapon[unit->figure[i].weapon]);
    return 2 * armed > fit(unit);
}

/* Guns that stand in a joined formation do not make gunners of it all. */
bool is_crew(const struct rulebook *book, const struct unit *unit)
{
    return !has(unit, T_GROUP) && guns_of_kind(book, unit, MACHINE_GUN) < unit->gun_count;
}

bool is_boer(const struct rulebook *book, const struct unit *unit)
{
    return book->rule[R_BOERS] && has(unit, T_BOER);
}

bool is_weak_adversary(const struct rulebook *book, const struct unit *unit)
{
    if (!book->rule[R_WEAK_ADVERSARY])
        return is_boer(book, unit);
    return unit->traits & (TRAIT(T_WEAK) | TRAIT(T_BOER) | TRAIT(T_JEHADIA)) ||
           is_crew(book, unit) || (has(unit, T_IRREGULAR) && chiefly_firearms(book, unit));
}

bool may_frenzy(const struct rulebook *book, const struct unit *unit)
{
    return book->rule[R_AUTOMATIC_FRENZY] &&
           (has(unit, T_IRREGULAR) || unit->quality == UNTRAINED || unit->quality == ELITE);
}

bool is_detachment(const struct rulebook *book, const struct unit *unit, int left)
{
    return book->rule[R_DETACHMENTS] &&
           (has(unit, T_DETACHMENT) || (has(unit, T_SIZED) && 2 * left <= unit->count));
}

int free_hands(const struct rulebook *book, const struct unit *unit)
{
    bool on_foot = has(unit, T_CAVALRY) && !has(unit, T_MOUNTED);
    if (!on_foot || has(unit, T_BOER) || fieldcraft_of(unit) >= VETERAN)
        return fit(unit);
    return fit(unit) - fit(unit) / book->rule[R_HORSE_HOLDERS];
}

bool terrifies(const struct unit *attacker, const struct unit *defender)
{
    return has(attacker, T_TERROR) ||
           (has(attacker, T_MOUNTED) && defender->formation != SQUARE && !has(defender, T_MOUNTED));
}
