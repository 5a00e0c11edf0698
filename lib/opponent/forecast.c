#include "opponent/forecast.h"
#include "base/crew.h"
#include <stdatomic.h>
#include <stdlib.h>

#define USUAL_STEPS 60000000 /* about two seconds' worth */
#define SWEEP_SHARES 3       /* a whole sweep may take so many times that */
#define REPORT_STEPS 500000
#define FEWEST_TRIALS 10 /* which are played first, to learn what one costs */
#define MOST_USUAL_TRIALS 10000

/* What one thread has to itself. */
struct desk {
    struct trial trial;
    struct forecast tally;
    bool no_memory;
};

struct run {
    const struct contest *contest;
    struct work *work;
    struct desk *desk;
    long end;
    bool measuring; /* so that it is not known how many are to come */
    atomic_long next, finished;
    atomic_bool stopped;
};

static enum unit_end end_of(const struct game *game, const struct unit *unit)
{
    const struct unit *whole = whole_of(game, unit);
    if (is_destroyed(unit) || has(unit, T_DISABLED) || was_driven_off(whole))
        return GONE;
    const int level = level_in(game, whole);
    return level == BROKEN || level == ROUTED ? BEATEN : IN_GOOD_HEART;
}

static void add_moments(struct moments *moments, int64_t value)
{
    moments->sum += value;
    moments->squares += value * value;
}

static void count_trial(const struct trial *trial, struct forecast *tally)
{
    const struct game *game = &trial->game;
    const struct sides sides = sides_of(game);
    const int winner = side_index(&sides, game->turn.winner);
    struct standing standing[MAX_SIDES];
    int casualties[MAX_SIDES] = {0}, left[MAX_SIDES] = {0};
    tally->trials++;
    tally->steps += trial->go.steps;
    tally->overruled += trial->go.overruled > 0;
    tally->armies_stalled +=
        game->turn.over != BY_BREAKING && game->turn.over != BY_CONCESSION &&
        game->turn.number == last_turn_of(game) &&
        game->turn.number - max_int(trial->go.last_fight, trial->first_turn) >= QUIET_TURNS;
    tally->wins[winner < 0 ? DRAWN : winner][game->turn.over]++;
    tally->ended_in[min_int(game->turn.number, LAST_TURN)]++;
    EACH_UNIT (game, unit) {
        const int side = side_index(&sides, unit->side);
        if (side < 0)
            continue;
        casualties[side] += unit->count - fit(unit);
        left[side] += fit(unit);
        tally->unit[unit->id].fit += fit(unit);
        tally->unit[unit->id].ends[end_of(game, unit)]++;
    }
    for (int i = 0; i < COUNT(tally->left_with); i++)
        tally->left_with[i][min_int(left[i], MAX_FIGURES)]++;
    for (int i = standings_of(game, standing) - 1; i >= 0; i--) {
        add_moments(&tally->lost[i], standing[i].lost);
        add_moments(&tally->casualties[i], casualties[i]);
    }
}

static void report(void *data)
{
    struct run *run = data;
    if (!run->stopped &&
        !work_report(run->work, run->measuring ? 0 : (double)run->finished / (double)run->end))
        run->stopped = true;
}

static void play_trials(void *data, int hand)
{
    struct run *run = data;
    struct desk *desk = &run->desk[hand];
    struct trial *trial = &desk->trial;
    for (long number, due = 0; !run->stopped && (number = run->next++) < run->end;) {
        const bool begun =
            begin_trial(trial, run->contest, run->work->first_trial + (uint64_t)number);
        while (begun && !run->stopped && next_order(&trial->go))
            if (!hand && trial->go.steps >= due) {
                due = trial->go.steps + REPORT_STEPS;
                report(run);
            }
        due -= trial->go.steps;
        desk->no_memory = !begun || trial->game.no_memory;
        if (desk->no_memory)
            run->stopped = true;
        else
            count_trial(trial, &desk->tally);
        run->finished++;
    }
}

static void add_up(struct forecast *sum, const struct forecast *part)
{
    for (size_t i = 0; i < sizeof *sum / sizeof(int64_t); i++)
        ((int64_t *)sum)[i] += ((const int64_t *)part)[i];
}

/* Plays on up to that trial. */
static bool play_until(struct run *run, long end, int hands, struct forecast *forecast)
{
    run->next = run->end;
    run->end = end;
    if (run->next < end)
        run_crew(min_int(hands, (int)(end - run->next)), play_trials, report, run);
    memset(forecast, 0, sizeof *forecast);
    for (int i = 0; i < hands; i++) {
        add_up(forecast, &run->desk[i].tally);
        run->work->no_memory |= run->desk[i].no_memory;
    }
    return !run->stopped;
}

/* A round number. */
static int trials_within(int64_t budget, const struct forecast *first)
{
    const int64_t most = budget * first->trials / (first->steps + 1);
    const int step = most < 200 ? 10 : 100;
    return most > MOST_USUAL_TRIALS ? MOST_USUAL_TRIALS
                                    : max_int(FEWEST_TRIALS, (int)most / step * step);
}

bool run_forecast(const struct contest *contest, struct effort effort, struct work *work,
                  struct forecast *forecast)
{
    const int hands = hands_for(effort.threads);
    struct run run = {contest, work, work_alloc(work, (size_t)hands, sizeof *run.desk),
                      .measuring = !effort.trials};
    if (!run.desk)
        return false;
    if (run.measuring && play_until(&run, FEWEST_TRIALS, hands, forecast))
        effort.trials = trials_within(
            USUAL_STEPS / max_int(1, divide_up(work->sample_share, SWEEP_SHARES)), forecast);
    run.measuring = false;
    const bool good = !run.stopped && play_until(&run, effort.trials, hands, forecast);
    for (int i = 0; i < hands; i++)
        trial_free(&run.desk[i].trial);
    free(run.desk);
    return good;
}
