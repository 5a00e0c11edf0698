#include "opponent/trial.h"
#include "opponent/playout.h"

bool begin_trial(struct trial *trial, const struct contest *contest, uint64_t number)
{
    const struct sides sides = sides_of(contest->game);
    trial->source = (struct source){generator_for_trial(contest->seed, number)};
    trial->first_turn = contest->game->turn.number;
    trial->play = (struct play){contest->game->book, &trial->source};
    trial->go = (struct go){.game = &trial->game,
                            .play = &trial->play,
                            .mind = trial->go.mind ? trial->go.mind : mind_new(),
                            .players = sides.count,
                            .choice_dice = generator_for_trial(~contest->seed, number),
                            .acts = true,
                            .keeps_time = true};
    for (int i = 0; i < sides.count; i++)
        trial->go.player[i] = (struct player){sides.side[i], contest->skill[i], contest->orders[i]};
    return trial->go.mind && copy_for_playout(&trial->game, contest->game, &trial->locator);
}

void trial_free(struct trial *trial)
{
    mind_free(trial->go.mind);
    game_free(&trial->game);
}
