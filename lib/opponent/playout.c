#include "opponent/playout.h"
#include "game/turn.h"

bool play_on(struct go *go, int last_turn)
{
    const struct game *game = go->game;
    go->acts = go->keeps_time = true;
    while (!game->turn.over && !(game->turn.number >= last_turn && turn_is_over(game)))
        if (!next_order(go))
            return false;
    return true;
}
