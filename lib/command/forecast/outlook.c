/* A forecast's tallies, as a reply. */
#include "command/forecast/forecast.h"
#include "command/status.h"
#include "view/chances.h"
#include <math.h>

static int figures_of(const struct game *game, int side)
{
    struct standing standing[MAX_SIDES];
    standings_of(game, standing);
    return standing[side].figures;
}

/* Trials that all agree show only that any other result is rarer than about 3 in as many. */
static struct estimate share_from(struct moments moments, int figures, int64_t trials)
{
    const double n = (double)trials, whole = max_int(1, figures);
    const double mean = (double)moments.sum / n / whole;
    const double variance = fmax(0, (double)moments.squares / n / whole / whole - mean * mean);
    const double half = variance > 1e-12 ? Z_95 * sqrt(variance / fmax(1, n - 1)) : 3 / n;
    return (struct estimate){mean, {fmax(0, mean - half), fmin(1, mean + half)}};
}

static struct dist lengths_of(const struct setting *setting, double chance[LAST_TURN + 1])
{
    const struct forecast *forecast = &setting->forecast;
    for (int i = 0; i <= LAST_TURN; i++)
        chance[i] = (double)forecast->ended_in[i] / (double)forecast->trials;
    return (struct dist){0, LAST_TURN + 1, chance,
                         max_int(setting->victory.last_turn, setting->game.turn.number)};
}

struct estimate estimate_of(const struct setting *setting, enum statistic statistic, int side)
{
    const struct forecast *forecast = &setting->forecast;
    double chance[LAST_TURN + 1];
    if (statistic == OF_WINS)
        return chance_from((double)wins_of(forecast, side), forecast->trials);
    if (statistic != OF_TURNS)
        return share_from((statistic == OF_LOST ? forecast->lost : forecast->casualties)[side],
                          figures_of(&setting->game, side), forecast->trials);
    const struct dist lengths = lengths_of(setting, chance);
    struct estimate mean = {dist_mean(&lengths)};
    mean_interval(&lengths, (long)forecast->trials, mean.interval);
    return mean;
}

/* Each side's, and for wins a draw's too. */
static void put_by_side(struct call *call, json_t *to, const char *key,
                        const struct setting *setting, enum statistic statistic, bool intervals)
{
    const int sides = sides_of(&setting->game).count;
    json_t *values = put_object(call->result, to, key);
    for (int i = 0; i < sides + (statistic == OF_WINS); i++) {
        const int side = i < sides ? i : DRAWN;
        const struct estimate estimate = estimate_of(setting, statistic, side);
        if (intervals)
            put_interval(call->result, values, name_of_side(call->game, side), estimate.interval);
        else
            put_number(call->result, values, name_of_side(call->game, side), estimate.value);
    }
}

void put_chief_keys(struct call *call, json_t *to, const struct setting *setting)
{
    put_by_side(call, put_object(call->result, to, "odds"), "winner", setting, OF_WINS, false);
    put_by_side(call, to, "lost", setting, OF_LOST, false);
    put_by_side(call, to, "casualties", setting, OF_CASUALTIES, false);
}

static struct phrase whole_percent(double share)
{
    return phrase("%s%%", decimal(100 * share, 0).text);
}

static struct phrase share_text(struct estimate share)
{
    return phrase("%s%% (%s to %s)", decimal(100 * share.value, 1).text,
                  decimal(100 * share.interval[0], 1).text,
                  decimal(100 * share.interval[1], 1).text);
}

static void put_units(struct call *call, const struct setting *setting)
{
    static const char *const keys[UNIT_ENDS] = {
        [IN_GOOD_HEART] = "good_heart", [BEATEN] = "beaten", [GONE] = "gone"};
    const double trials = (double)setting->forecast.trials;
    json_t *list = put_list(call->result, call->root, "fates"),
           *table = put_table(call->result, call->root, "", "Unit", "Side", "Fit", "At end",
                              "Good heart", "Beaten", "Gone", NULL);
    EACH_UNIT (&setting->game, unit) {
        const struct unit_tally *tally = &setting->forecast.unit[unit->id];
        struct phrase often[UNIT_ENDS];
        if (!unit->side || has(unit, T_GROUP))
            continue;
        json_t *entry = put_object(call->result, list, NULL);
        put_text(call->result, entry, "unit", unit->name);
        put_text(call->result, entry, "side", unit->side_name);
        put_int(call->result, entry, "figures", fit(unit));
        put_number(call->result, entry, "fit", (double)tally->fit / trials);
        for (int i = 0; i < UNIT_ENDS; i++) {
            put_number(call->result, entry, keys[i], (double)tally->ends[i] / trials);
            often[i] = whole_percent((double)tally->ends[i] / trials);
        }
        put_row(call->result, table, unit->name, unit->side_name, phrase("%d", fit(unit)).text,
                decimal((double)tally->fit / trials, 1).text, often[IN_GOOD_HEART].text,
                often[BEATEN].text, often[GONE].text, NULL);
    }
}

static void put_sides(struct call *call, const struct setting *setting)
{
    json_t *skills = put_object(call->result, call->root, "levels"),
           *table = put_table(call->result, call->root, "", "Side", "Level", "Figures", "Lost",
                              "Casualties", NULL);
    for (int i = 0; i < sides_of(call->game).count; i++) {
        const char *name = name_of_side(call->game, i),
                   *skill = skill_names[setting->contest.skill[i]];
        put_text(call->result, skills, name, skill);
        put_row(call->result, table, name, skill, phrase("%d", figures_of(call->game, i)).text,
                share_text(estimate_of(setting, OF_LOST, i)).text,
                share_text(estimate_of(setting, OF_CASUALTIES, i)).text, NULL);
    }
}

static void put_endings(struct call *call, const struct forecast *forecast)
{
    json_t *list = put_list(call->result, call->root, "endings"),
           *table = put_table(call->result, call->root, "", "Winner", "By", "Chance",
                              "95% interval", NULL);
    for (int side = 0; side <= DRAWN; side++)
        for (int cause = 0; cause < CAUSES; cause++) {
            if (!forecast->wins[side][cause])
                continue;
            const struct estimate chance =
                chance_from((double)forecast->wins[side][cause], forecast->trials);
            json_t *entry = put_object(call->result, list, NULL);
            put_text(call->result, entry, "winner", name_of_side(call->game, side));
            put_text(call->result, entry, "cause", cause_names[cause]);
            put_number(call->result, entry, "chance", chance.value);
            put_interval(call->result, entry, "interval", chance.interval);
            put_row(call->result, table, name_of_side(call->game, side), cause_names[cause],
                    sampled_percent(chance.value, false, forecast->trials).text,
                    span_text(chance.interval[0], chance.interval[1], true).text, NULL);
        }
}

static void put_length(struct call *call, const struct setting *setting, json_t *intervals)
{
    assegai_result *result = call->result;
    double chance[LAST_TURN + 1];
    const struct dist lengths = lengths_of(setting, chance);
    const struct estimate mean = estimate_of(setting, OF_TURNS, 0);
    put_dist(result, json_object_get(call->root, "odds"), "turns", M_TURNS, &lengths);
    put_number(result, put_object(result, call->root, "means"), "turns", mean.value);
    put_interval(result, intervals, "turns", mean.interval);
    put_int(result, call->root, "last_turn", setting->victory.last_turn);
}

/* The best is ahead if its lead over the next is beyond the error of that difference. */
static void give_verdict(struct call *call, const struct forecast *forecast)
{
    int best = 0;
    int64_t next = 0;
    for (int i = 1; i < MAX_SIDES; i++)
        best = wins_of(forecast, i) > wins_of(forecast, best) ? i : best;
    for (int i = 0; i < MAX_SIDES; i++)
        next = i != best && wins_of(forecast, i) > next ? wins_of(forecast, i) : next;
    const int64_t wins = wins_of(forecast, best);
    if (2 * wins_of(forecast, DRAWN) > forecast->trials)
        add_summary(call, "[usually-drawn] It is usually a draw.");
    else if ((double)(wins - next) > Z_95 * sqrt((double)(wins + next)))
        add_summary(call,
                    "[odds-favour] The odds favour %s{side}, with %lld{wins} wins in %lld{trials}.",
                    name_of_side(call->game, best), (long long)wins, (long long)forecast->trials);
    else
        add_summary(call, "[too-close] It is too close to call on so many trials.");
}

void put_outlook(struct call *call, const struct setting *setting)
{
    assegai_result *result = call->result;
    const struct forecast *forecast = &setting->forecast;
    set_title(call, "Forecast, from %lld trial%s", (long long)forecast->trials,
              plural((int)forecast->trials));
    put_int(result, call->root, "trials", forecast->trials);
    put_bool(result, call->root, "exact", false);
    put_chief_keys(call, call->root, setting);
    put_by_side(call, put_object(result, call->root, "intervals"), "winner", setting, OF_WINS,
                true);
    json_t *intervals = put_object(result, call->root, "mean_intervals");
    put_by_side(call, intervals, "lost", setting, OF_LOST, true);
    put_by_side(call, intervals, "casualties", setting, OF_CASUALTIES, true);
    put_length(call, setting, intervals);
    put_text(result, root_list(result, "focus"), NULL, "winner");
    put_text(result, root_list(result, "trimmed"), NULL, "winner");
    put_text(result, root_list(result, "trimmed"), NULL, "turns");
    put_units(call, setting);
    put_sides(call, setting);
    put_endings(call, forecast);
    give_verdict(call, forecast);
}

static void add_to(struct call *call, const char *key, int64_t more)
{
    put_int(call->result, call->root, key, int_in(call->root, key) + more);
}

bool play_setting(struct call *call, struct effort effort, struct work *work,
                  struct setting *setting)
{
    if (!run_forecast(&setting->contest, effort, work, &setting->forecast))
        return work_check(work, call->error);
    add_to(call, "stalled", setting->forecast.wins[DRAWN][NOT_OVER]);
    add_to(call, "armies_stalled", setting->forecast.armies_stalled);
    add_to(call, "overruled", setting->forecast.overruled);
    return true;
}

void note_faults(struct call *call)
{
    const int stalled = int_in(call->root, "stalled"), overruled = int_in(call->root, "overruled");
    const int quiet = int_in(call->root, "armies_stalled");
    if (quiet)
        add_notice(call,
                   "[armies-stalled] In %d{trials} trial%s the armies stalled: nobody fired or "
                   "charged in the last %d turns, and time ran out.",
                   quiet, plural(quiet), QUIET_TURNS);
    if (stalled)
        add_notice(call,
                   "[trials-stalled] In %d{trials} trial%s the computer came to a stand, which "
                   "counts as a draw.",
                   stalled, plural(stalled));
    if (overruled)
        add_notice(call,
                   "[trials-overruled] In %d{trials} trial%s the computer found no legal order, "
                   "and forced one.",
                   overruled, plural(overruled));
}
