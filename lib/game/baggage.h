/* Herds and wagons, which are escorted or taken. */
#ifndef GAME_BAGGAGE_H
#define GAME_BAGGAGE_H

#include "game/game.h"
#include "rules/abilities.h"

#define ESCORTS_WITHIN (3 * INCH)

static inline bool is_baggage(const struct rulebook *book, const struct unit *unit)
{
    return effect_of(book, unit, BAGGAGE) && !has(unit, T_GROUP);
}

/* A friend in plain sight and good heart who stands by it on a table; or NULL. */
const struct unit *escort_of(const struct game *game, const struct unit *baggage);

/* Each is false, with the refusal, unless it holds: that the unit is not baggage, which `does` not
 * do something; and that an enemy can get at the unit, as he can at any but baggage with an escort.
 */
bool is_troops(struct play *play, const struct unit *unit, const char *does);
bool is_unescorted(const struct game *game, struct play *play, const struct unit *unit);

#endif
