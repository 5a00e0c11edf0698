/* The handlers, which choose among the kinds of answer. */
#include "command/forecast/forecast.h"

static bool forecast_once(struct call *call, const struct request *request, struct setting *setting)
{
    struct work work = fresh_work(call);
    if (!within_limits(call, request, 1) ||
        !prepare_setting(call, request, NULL, setting, call->error))
        return false;
    if (request->trial)
        return write_trial(call, request, setting);
    if (!run_forecast(&setting->contest, request->effort, &work, &setting->forecast))
        return work_check(&work, call->error);
    put_outlook(call, setting);
    count_faults(call, &setting->forecast);
    return true;
}

static bool answer(struct call *call, bool balances, struct request *request)
{
    struct setting *setting = calloc(1, sizeof *setting);
    if (!setting)
        return no_memory(call->error);
    note_assumptions(call, request);
    const bool good = balances                 ? find_even_strength(call, request, setting)
                      : request->question.axes ? sweep_forecasts(call, request, setting)
                                               : forecast_once(call, request, setting);
    note_faults(call);
    game_free(&setting->game);
    free(setting);
    return good;
}

static bool ask(struct call *call, bool balances)
{
    struct request request;
    const bool good = read_request(call, balances, &request) && answer(call, balances, &request);
    question_free(&request.question);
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
