/* A forecast for each value of one thing, or of two. All roll the same dice, so that what differs
 * between them is less a matter of luck. */
#include "command/forecast/forecast.h"

static void add_to(struct call *call, const char *key, int64_t more)
{
    put_int(call->result, call->root, key, int_in(call->root, key) + more);
}

void count_faults(struct call *call, const struct forecast *forecast)
{
    add_to(call, "stalled", forecast->wins[DRAWN][NOT_OVER]);
    add_to(call, "overruled", forecast->overruled);
}

void note_faults(struct call *call)
{
    const int stalled = int_in(call->root, "stalled"), overruled = int_in(call->root, "overruled");
    if (stalled)
        add_notice(call, "In %d trial%s the computer came to a stand, which counts as a draw.",
                   stalled, plural(stalled));
    if (overruled)
        add_notice(call, "In %d trial%s the computer found no legal order, and forced one.",
                   overruled, plural(overruled));
}

bool forecast_cell(struct call *call, const struct query *query, const char *const *at,
                   struct setting *setting, struct work *work, json_t *to)
{
    assegai_error fault = {0};
    json_t *place = put_list(call->result, to, "at");
    for (int i = 0; i < MAX_AXES && at[i]; i++)
        put_text(call->result, place, NULL, at[i]);
    setting->forecast.trials = 0;
    if (!prepare_setting(call, query, at, setting, &fault)) {
        put_text(call->result, to, "refused", fault.text);
        return fault.code != ASSEGAI_ERROR_MEMORY || no_memory(call->error);
    }
    if (!run_forecast(&setting->contest, query->effort, work, &setting->forecast))
        return work_check(work, call->error);
    const struct estimate estimate = estimate_of(setting, query->statistic, query->subject);
    put_number(call->result, to, "value", estimate.value);
    put_interval(call->result, to, "interval", estimate.interval);
    put_chief_keys(call, to, setting);
    count_faults(call, &setting->forecast);
    return true;
}

bool sweep_forecasts(struct call *call, const struct query *query, struct setting *setting)
{
    static const char *const labels[] = {"Chance of a win for %s", "Mean share lost by %s",
                                         "Mean casualties of %s", "Mean turns"};
    const struct question *question = &query->question;
    const int across = question->axes > 1 ? question->axis[1].values : 1;
    const int cells = question->axis[0].values * across;
    const char *side = name_of_side(call->game, query->subject);
    struct query each = *query;
    struct work work = fresh_work(call);
    if (!within_limits(call, query, cells))
        return false;
    set_title(call, "Forecast");
    json_t *sweep = begin_sweep(call, question, phrase(labels[query->statistic], side),
                                query->statistic ? statistic_names[query->statistic] : "winner",
                                query->statistic != OF_TURNS),
           *list = put_list(call->result, sweep, "cells");
    put_text(call->result, sweep, "side", side);
    each.effort.share = divide_up(cells, 3);
    work.span = 1.0 / cells;
    for (int i = 0; i < cells; i++) {
        const char *const at[MAX_AXES] = {question->axis[0].value[i / across],
                                          question->axes > 1 ? question->axis[1].value[i % across]
                                                             : NULL};
        work.done = i * work.span;
        if (!forecast_cell(call, &each, at, setting, &work, put_object(call->result, list, NULL)))
            return false;
    }
    return end_sweep(call, sweep);
}
