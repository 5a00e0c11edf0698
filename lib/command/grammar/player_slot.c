#include "command/grammar/player_slot.h"
#include "base/utf8.h"

#define LONGEST_NAME 8 /* words */

const struct unit *unit_played_by(const struct game *game, const char *player)
{
    EACH_UNIT (game, unit)
        if (*unit->player && utf8_same(unit->player, player))
            return unit;
    return NULL;
}

static const struct unit *played_by_next(const struct call *call, int *tokens)
{
    const struct reader *words = &call->words;
    const struct unit *unit = NULL;
    *tokens = min_int(LONGEST_NAME, (int)(words->end - words->next));
    while (*tokens && !(unit = unit_played_by(call->game, joined_text(words->next, *tokens).text)))
        --*tokens;
    return unit;
}

/* A unit or side of the same name comes before it in a pattern, and so wins. */
enum fit fits_player(const struct call *call, const struct slot *slot)
{
    int tokens;
    (void)slot;
    return played_by_next(call, &tokens) ? name_fit(tokens) : NO_FIT;
}

bool read_player(struct call *call, struct value *value)
{
    int tokens;
    const struct unit *unit = played_by_next(call, &tokens);
    if (!unit)
        return bad_input(call->error,
                         "[unknown-player] No player is called that: `player` lists them.");
    call->words.next += tokens;
    value->text = unit->player;
    return true;
}
