#include "opponent/trial.h"

#define MOST_ORDERS 400 /* for each unit in a turn */

bool begin_trial(struct trial *trial, const struct contest *contest, long number)
{
    const struct sides sides = sides_of(contest->game);
    trial->source = (struct source){generator_for_trial(contest->seed, (uint64_t)number)};
    trial->play = (struct play){contest->game->book, &trial->source};
    trial->go = (struct go){.game = &trial->game,
                            .play = &trial->play,
                            .mind = trial->go.mind ? trial->go.mind : mind_new(),
                            .players = sides.count,
                            .whim = generator_for_trial(~contest->seed, (uint64_t)number),
                            .acts = true,
                            .keeps_time = true};
    for (int i = 0; i < sides.count; i++)
        trial->go.player[i] = (struct player){sides.side[i], contest->level[i]};
    trial->turn = trial->orders = 0;
    return trial->go.mind && game_copy(&trial->game, contest->game);
}

bool play_order(struct trial *trial)
{
    const struct game *game = &trial->game;
    trial->orders = trial->turn == game->turn.number ? trial->orders + 1 : 0;
    trial->turn = game->turn.number;
    return trial->orders <= MOST_ORDERS * game->last_id && next_order(&trial->go);
}

void trial_free(struct trial *trial)
{
    mind_free(trial->go.mind);
    game_free(&trial->game);
}
