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

bool terrifies(const struct unit *attacker, const struct unit *defender)
{
    return has(attacker, T_TERROR) ||
           (has(attacker, T_MOUNTED) && defender->formation != SQUARE && !has(defender, T_MOUNTED));
}
