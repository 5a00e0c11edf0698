#include "opponent/playout.h"
#include "game/turn.h"

#define MOST_ORDERS 400 /* for each unit in a turn, which even `random` never nears */

bool play_on(struct go *go, int last_turn)
{
    const struct game *game = go->game;
    go->acts = go->keeps_time = true;
    for (int turn = game->turn.number, orders = 0; !game->turn.over; orders++) {
        if (game->turn.number >= last_turn && turn_is_over(game))
            return true;
        orders = turn == game->turn.number ? orders : 0;
        turn = game->turn.number;
        if (orders > MOST_ORDERS * game->last_id || !next_order(go))
            return false;
    }
    return true;
}
