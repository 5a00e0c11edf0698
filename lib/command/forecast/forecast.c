/* The handlers, which choose among the kinds of answer. */
#include "command/forecast/forecast.h"
#include "game/turn.h"

static bool forecast_once(struct call *call, const struct query *query, struct setting *setting)
{
    struct work work = fresh_work(call);
    if (!within_limits(call, query, 1) || !prepare_setting(call, query, NULL, setting, call->error))
        return false;
    if (query->trial)
        return write_trial(call, query, setting);
    if (!run_forecast(&setting->contest, query->effort, &work, &setting->forecast))
        return work_check(&work, call->error);
    put_outlook(call, setting);
    count_faults(call, &setting->forecast);
    return true;
}

static bool answer(struct call *call, bool balances, struct query *query)
{
    struct setting *setting = calloc(1, sizeof *setting);
    if (!setting)
        return no_memory(call->error);
    note_assumptions(call, query);
    const bool good = balances               ? find_even_strength(call, query, setting)
                      : query->question.axes ? sweep_forecasts(call, query, setting)
                                             : forecast_once(call, query, setting);
    note_faults(call);
    game_free(&setting->game);
    free(setting);
    return good;
}

/* A seat's copy of the game is played out as if it were the whole, with no go for a hidden unit. */
static bool take_known_for_whole(struct call *call)
{
    struct game *game = call->game;
    const struct sides sides = sides_of(game);
    for (int i = 0; i < sides.count; i++)
        if (!side_named(game, side_name(game, sides.side[i])))
            return refuse(call->error, "sides",
                          "You know of no unit of %s, so there is no enemy to forecast against.",
                          side_name(game, sides.side[i]));
    take_for_whole(game);
    settle_turn(game);
    return true;
}

static bool ask(struct call *call, bool balances)
{
    struct query query;
    if (said(&call->request, "query"))
        call->words.next = call->request.value->words.next + balances;
    if (call->game->viewer && !take_known_for_whole(call))
        return false;
    const bool good = read_query(call, balances, &query) && answer(call, balances, &query);
    question_free(&query.question);
    return good;
}

bool do_forecast(struct call *call)
{
    return ask(call, false);
}

bool balance_forecast(struct call *call)
{
    return ask(call, true);
}
