#include "opponent/playout.h"
#include "game/turn.h"

#define FEWEST_FOR_LOCATOR 32 /* units */

bool copy_for_playout(struct game *copy, const struct game *game, struct locator *locator)
{
    if (!game_copy(copy, game))
        return false;
    if (copy->table && copy->last_id >= FEWEST_FOR_LOCATOR)
        give_locator(copy, locator);
    return true;
}

bool play_on(struct go *go, int last_turn)
{
    const struct game *game = go->game;
    go->acts = go->keeps_time = true;
    while (!game->turn.over && !(game->turn.number >= last_turn && turn_is_over(game)))
        if (!next_order(go))
            return false;
    return true;
}
