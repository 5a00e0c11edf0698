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

/* Cavalry's charge is terror to those on foot, but not to a square. A crew has none of the terror
 * of the machine that it has left. */
static const char *terror_in(const struct rulebook *book, const struct unit *attacker,
                             const struct unit *defender, struct aspect aspect)
{
    if ((has(attacker, T_TERROR) && !has(attacker, T_DISABLED)) ||
        (has(attacker, T_MOUNTED) && defender->formation != SQUARE && !has(defender, T_MOUNTED)))
        return "terror doubles it";
    const struct facts facts = facts_of(attacker, ATTACKER, defender, aspect);
    const struct clause *clause = effect_in(book, TERRIFIES, &facts);
    return clause ? clause->reason : NULL;
}

const char *terror_of(const struct rulebook *book, const struct unit *attacker,
                      const struct unit *defender, struct aspect aspect, const char **spared_by)
{
    const char *terror = terror_in(book, attacker, defender, aspect);
    const struct facts facts = facts_of(defender, DEFENDER, attacker, aspect);
    const struct clause *fearless = terror ? effect_in(book, FEARLESS, &facts) : NULL;
    if (fearless)
        *spared_by = fearless->reason;
    return fearless ? NULL : terror;
}
