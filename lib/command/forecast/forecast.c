/* The handlers of `forecast` and `balance forecast`, which refuse what cannot be played. */
#include "command/forecast/forecast.h"
#include "command/play/computer.h"
#include "game/turn.h"

#define MOST_CUNNING_BATTLES 10000
#define MOST_FORECASTS 200
#define HALVINGS 4 /* of the step between two strengths, in search of a balance */

/* What a cell of a sweep needs. */
struct job {
    struct query query;
    struct setting setting;
};

static bool has_lever(const struct query *query, enum lever lever)
{
    for (int i = 0; i < query->question.axes; i++)
        if (query->question.axis[i].lever == lever)
            return true;
    return false;
}

static bool has_ground(struct call *call, const struct query *query)
{
    const struct game *game = call->game;
    const bool ranged = query->range != NO_DISTANCE || has_lever(query, BY_RANGE);
    if (!game->table && !ranged)
        return refuse(
            call->error, "table",
            "[no-range] With no `table`, say how far apart the sides begin, as in `forecast range "
            "36`.");
    if (!game->table)
        return query->sides.count == 2 || refuse(call->error, "table",
                                                 "[too-many-sides] `range` draws up two sides: for "
                                                 "more, lay a `table` and `place` them.");
    if (ranged)
        return refuse(call->error, "table",
                      "[range-on-table] The table gives the ranges: drop `range`, or clear it with "
                      "`table off`{cure}.");
    return needs_places(call, NO_SIDE);
}

static bool can_be_forecast(struct call *call)
{
    if (call->game->turn.number + turn_is_over(call->game) > LAST_TURN && !call->game->turn.over)
        return over_limit(call->error, "[too-many-turns] A forecast cannot go past turn %d{limit}.",
                          LAST_TURN);
    EACH_UNIT (call->game, unit)
        if (!strcmp(unit->side_name, name_of_side(call->game, DRAWN)))
            return refuse(call->error, "sides",
                          "[side-named-none] A forecast calls a draw `none`, so give that side "
                          "another name.");
    return has_sides_to_play(call);
}

static bool within_limits(struct call *call, const struct query *query, int cells)
{
    const struct axis *axis = query->question.axis;
    bool cunning = false;
    for (int i = 0; i < query->sides.count; i++)
        cunning |= query->skill[i] == CUNNING;
    for (int i = 0; i < query->question.axes; i++)
        for (int j = 0; axis[i].lever == BY_SKILL && j < axis[i].values; j++)
            cunning |= RANDOM + axis[i].value[j].number == CUNNING;
    if (cells > MOST_FORECASTS)
        return over_limit(
            call->error,
            "[too-many-cells] A forecast may have at most %d{limit} cells, and this has %d{cells}.",
            MOST_FORECASTS, cells);
    return cells * query->effort.trials <= (cunning ? MOST_CUNNING_BATTLES : MOST_BATTLES) ||
           over_limit(call->error,
                      "[too-many-trials] A forecast may have %s trials in all: ask for fewer.",
                      cunning ? "10,000 `cunning`" : "1,000,000");
}

static bool forecast_once(struct call *call, const struct query *query, struct setting *setting)
{
    struct work work = fresh_work(call);
    if (!within_limits(call, query, 1) || !prepare_setting(call, query, NULL, setting))
        return false;
    if (query->trial)
        return write_trial(call, query, setting);
    if (!play_setting(call, query->effort, &work, setting))
        return false;
    put_outlook(call, setting);
    return true;
}

/* All cells roll the same dice, so that what differs between them is less a matter of luck. */
static bool forecast_cell(struct call *call, struct sweep *sweep,
                          const struct axis_value *const *at, struct cell *cell)
{
    struct job *job = sweep->data;
    const struct query *query = &job->query;
    struct setting *setting = &job->setting;
    if (!prepare_setting(call, query, at, setting) ||
        !play_setting(call, query->effort, &sweep->work, setting))
        return false;
    cell->estimate = estimate_of(setting, query->statistic, query->subject);
    cell->trials = (long)setting->forecast.trials;
    put_chief_keys(call, cell->record, setting);
    return true;
}

static bool sweep_forecasts(struct call *call, struct job *job)
{
    static const char *const labels[] = {[OF_WINS] = "Chance of a win for %s",
                                         [OF_LOST] = "Mean share lost by %s",
                                         [OF_CASUALTIES] = "Mean casualties of %s",
                                         [OF_TURNS] = "Mean turns"};
    struct query *query = &job->query;
    const char *side = name_of_side(call->game, query->subject);
    struct sweep sweep = {&query->question,
                          forecast_cell,
                          job,
                          phrase(labels[query->statistic], side),
                          query->statistic == OF_WINS ? "winner"
                                                      : statistic_names[query->statistic],
                          query->statistic != OF_TURNS};
    set_title(call, "Forecast");
    if (!within_limits(call, query, count_cells(&query->question)) || !answer_cells(call, &sweep))
        return false;
    put_text(call->result, sweep.record, "side", side);
    return end_sweep(call, &sweep);
}

static int fit_of_side(const struct game *game, int side)
{
    int figures = 0;
    EACH_UNIT (game, unit)
        figures += unit->side == side ? fit(unit) : 0;
    return figures;
}

/* For a balance, a draw is half a win. */
static bool strength_cell(struct call *call, struct sweep *sweep,
                          const struct axis_value *const *at, struct cell *cell)
{
    const struct job *job = sweep->data;
    const struct forecast *forecast = &job->setting.forecast;
    const int subject = job->query.subject;
    if (!forecast_cell(call, sweep, at, cell))
        return false;
    const double draws = (double)wins_of(forecast, DRAWN);
    cell->estimate = chance_from((double)wins_of(forecast, subject) + draws / 2, cell->trials);
    cell->draws = draws / (double)cell->trials;
    cell->figures = fit_of_side(&job->setting.game, job->query.sides.side[subject]);
    put_int(call->result, cell->record, "figures", cell->figures);
    return true;
}

static bool balance_strength(struct call *call, struct job *job)
{
    static const int ladder[] = {10, 25, 50, 75, 100, 150, 200, 300, 400, 600, 800, MOST_STRENGTH};
    struct query *query = &job->query;
    struct axis *axis = query->question.axis;
    const char *side = name_of_side(call->game, query->subject);
    struct sweep sweep = {&query->question,
                          strength_cell,
                          job,
                          phrase("Chance for %s, with a draw as half a win", side),
                          "winner",
                          true,
                          .to_come = HALVINGS};
    if (!fit_of_side(call->game, query->sides.side[query->subject]))
        return refuse(call->error, "sides",
                      "[nobody-left] There is nobody left of %s{side} to multiply.", side);
    *axis = (struct axis){phrase("%s strength (%%)", side), BY_STRENGTH, query->subject,
                          .numeric = true};
    query->question.axes = 1;
    for (int i = 0; i < COUNT(ladder) && (!i || ladder[i - 1] < query->up_to); i++)
        if (!insert_number(axis, i, min_int(ladder[i], query->up_to), call->error))
            return false;
    set_title(call, "Balance: forecast for %s", side);
    if (!within_limits(call, query, axis->values + HALVINGS) ||
        !find_balance(call, &sweep, query->chance, side))
        return false;
    put_text(call->result, sweep.record, "side", side);
    return true;
}

static bool answer(struct call *call, struct job *job)
{
    if (!has_ground(call, &job->query))
        return false;
    note_assumptions(call, &job->query);
    if (job->query.up_to)
        return balance_strength(call, job);
    return job->query.question.axes ? sweep_forecasts(call, job)
                                    : forecast_once(call, &job->query, &job->setting);
}

/* A seat's copy of the game is played out as if it were the whole, with no go for a hidden unit. */
static bool take_known_for_whole(struct call *call)
{
    struct game *game = call->game;
    const struct sides sides = sides_of(game);
    for (int i = 0; i < sides.count; i++)
        if (!side_named(game, side_name(game, sides.side[i])))
            return refuse(call->error, "sides",
                          "[no-enemy-known] You know of no unit of %s{side}, so there is no enemy "
                          "to forecast against.",
                          side_name(game, sides.side[i]));
    take_for_whole(game);
    settle_turn(game);
    return true;
}

static bool ask(struct call *call, bool balances)
{
    if ((call->game->viewer && !take_known_for_whole(call)) || !can_be_forecast(call))
        return false;
    struct job *job = calloc(1, sizeof *job);
    if (!job)
        return no_memory(call->error);
    const bool good = read_query(call, balances, &job->query) && answer(call, job);
    note_faults(call);
    question_free(&job->query.question);
    game_free(&job->setting.game);
    free(job);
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
