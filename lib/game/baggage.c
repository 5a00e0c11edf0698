#include "game/baggage.h"
#include "game/sighting.h"

const struct unit *escort_of(const struct game *game, const struct unit *baggage)
{
    if (!is_placed(game, baggage))
        return NULL;
    EACH_UNIT (game, other)
        if (same_side(other, baggage) && stands_on_table(game, other) && !has(other, T_HIDDEN) &&
            gap_between(other, baggage) <= ESCORTS_WITHIN &&
            calm_level(level_in(game, other)) < BROKEN && !is_baggage(game->book, other))
            return other;
    return NULL;
}

bool is_troops(struct play *play, const struct unit *unit, const char *does)
{
    return !is_baggage(play->book, unit) ||
           !forbid(play, "baggage", "[only-baggage] %s{unit} is baggage, and does not %s.",
                   NAME(unit), does);
}

bool is_unescorted(const struct game *game, struct play *play, const struct unit *unit)
{
    const struct unit *escort = is_baggage(game->book, unit) ? escort_of(game, unit) : NULL;
    return !escort ||
           !forbid(
               play, "baggage",
               "[escorted] %s{target} is escorted by %s{escort}, which must be driven off first.",
               NAME(unit), NAME(escort));
}
