/* One trial of a forecast, as a script that plays it again from where the battle stands. */
#include "command/forecast/forecast.h"
#include "command/paths.h"
#include "command/play/computer.h"
#include "command/status.h"
#include "game/arrivals.h"
#include "game/room.h"

struct replay {
    struct trial trial;
    struct buffer script, dice;
    struct why why;
};

static int roll_and_note(void *data, int faces, const char *purpose)
{
    struct replay *replay = data;
    const int value = generator_die(&replay->trial.source.generator, faces);
    (void)purpose;
    buffer_printf(&replay->dice, "%s %d", replay->dice.length ? "" : " dice", value);
    return value;
}

/* The commands that make the battle what the forecast took it to be. */
static void write_setting(struct call *call, const struct setting *setting, struct buffer *out)
{
    const struct game *game = &setting->game;
    const struct scribe scribe = scribe_for(call->context, game, true);
    const struct victory *own = call->game->victory, *victory = game->victory;
    bool computer = false;
    EACH_UNIT (call->game, unit)
        computer |= unit->computer;
    buffer_add(out, computer ? "computer off\n" : "");
    if (!call->game->table) {
        buffer_printf(out, "table %s %s\n", INCHES(game->table->size.x),
                      INCHES(game->table->size.y));
        EACH_UNIT (game, unit)
            if (is_placed(game, unit) && !unit->joined)
                buffer_printf(out, "place %s %s %d\n", name_text(&scribe, unit->name).text,
                              point_text(unit->place.centre).text, unit->place.facing);
    }
    for (int i = 0; own && i < own->objectives; i++)
        if (own->objective[i].by_word)
            buffer_printf(out, "objective %s %s\n", name_text(&scribe, own->objective[i].name).text,
                          point_text(victory->objective[i].at).text);
    for (int i = 0; !(own && own->judged) && i < victory->breaks; i++)
        buffer_printf(out, "victory break %s %d\n",
                      name_text(&scribe, side_name(game, victory->break_point[i].side)).text,
                      victory->break_point[i].percent);
    if (!own || own->last_turn != victory->last_turn)
        buffer_printf(out, "victory turns %d%s%s\n", victory->last_turn, victory->holder ? " " : "",
                      victory->holder ? name_text(&scribe, side_name(game, victory->holder)).text
                                      : "");
}

/* Nobody types the dice of a reserve, so before each turn the script gives what they come to. */
static void write_arrivals(const struct scribe *scribe, const struct trial *trial,
                           struct buffer *out)
{
    const struct game *game = &trial->game;
    EACH_UNIT (game, unit)
        if (unit->arrival.dice && !unit->joined)
            buffer_printf(
                out, "reserve %s turn %d\n", name_text(scribe, unit->name).text,
                turn_of_arrival(unit, game->turn.number + 1, trial->source.generator.state));
}

/* The order and its reason are written before its dice are rolled. */
static bool play_latest(struct call *call, struct replay *replay, bool forced)
{
    struct trial *trial = &replay->trial;
    struct game *game = &trial->game;
    const struct order *order = &trial->go.order;
    const struct scribe scribe = scribe_for(call->context, game, true);
    struct buffer *out = &replay->script, line = {0};
    struct phrase reason;
    if (order->kind == ORDER_TURN)
        write_arrivals(&scribe, trial, out);
    buffer_add(&line, forced ? "force " : "");
    write_order(&scribe, order, &line);
    trial->play.forced = forced;
    const bool good = explain_order(&scribe, order, &replay->why, &reason) &&
                      game_apply(game, &trial->play, order, &trial->go.outcome) && !line.failed &&
                      !replay->dice.failed;
    trial->play.forced = false;
    const size_t length = line.length + replay->dice.length;
    if (order->kind == ORDER_TURN && !game->turn.over)
        buffer_printf(out, "\n# Turn %d\n", game->turn.number);
    else
        buffer_printf(out, "# %s\n", reason.text);
    buffer_printf(out, "%s%s\n", buffer_text(&line), buffer_text(&replay->dice));
    buffer_free(&line);
    buffer_clear(&replay->dice);
    if (!good)
        return no_memory(call->error);
    return length < ASSEGAI_MAX_LINE ||
           over_limit(
               call->error,
               "[trial-line-too-long] One order of this trial has more dice than a line can hold.");
}

static bool write_orders(struct call *call, struct replay *replay)
{
    struct trial *trial = &replay->trial;
    const struct game *game = &trial->game;
    struct work work = fresh_work(call);
    trial->source.ask = roll_and_note;
    trial->source.ask_data = replay;
    trial->go.why = &replay->why;
    trial->go.acts = false;
    while (work_report(&work, (double)min_int(game->turn.number, game->victory->last_turn) /
                                  (game->victory->last_turn + 1))) {
        const long overruled = trial->go.overruled;
        if (!next_order(&trial->go) || game->no_memory)
            return !game->no_memory || no_memory(call->error);
        if (!play_latest(call, replay, trial->go.overruled > overruled))
            return false;
    }
    return work_check(&work, call->error);
}

/* The keys are those of `score`. */
static void tell_of_end(struct call *call, struct replay *replay)
{
    struct game *own = call->game, *game = &replay->trial.game;
    struct standing standing[MAX_SIDES];
    const struct phrase ending =
        game->turn.over ? ending_text(game) : phrase("Here the computer came to a stand.");
    buffer_printf(&replay->script, "\n# %s\n", ending.text);
    add_summary(call, "[trial-ended] %s", ending.text);
    call->game = game;
    put_ending(call, call->root);
    call->game = own;
    put_int(call->result, call->root, "turn", game->turn.number);
    json_t *lost = put_object(call->result, call->root, "lost");
    for (int i = 0, sides = standings_of(game, standing); i < sides; i++)
        put_number(call->result, lost, name_of_side(own, i),
                   (double)standing[i].lost / max_int(1, standing[i].figures));
}

bool write_trial(struct call *call, const struct query *query, const struct setting *setting)
{
    struct replay replay = {0};
    struct buffer *out = &replay.script;
    buffer_printf(out, "# Trial %d of a forecast", query->trial);
    for (int i = 0; i < query->sides.count; i++)
        buffer_printf(out, "%s %s %s", i ? "," : ":", name_of_side(call->game, i),
                      skill_names[query->skill[i]]);
    buffer_add(out, ".\n# `source` plays it again, from where the battle stood.\n");
    write_setting(call, setting, out);
    bool good = (begin_trial(&replay.trial, &setting->contest, (uint64_t)query->trial - 1) ||
                 no_memory(call->error)) &&
                write_orders(call, &replay);
    if (good) {
        put_int(call->result, call->root, "trial", query->trial);
        tell_of_end(call, &replay);
        if (!query->path)
            put_text(call->result, call->root, "document", buffer_text(out));
        good = query->path ? write_file(call, query->path, ".txt", out)
                           : !out->failed || no_memory(call->error);
    }
    trial_free(&replay.trial);
    buffer_free(&replay.script);
    buffer_free(&replay.dice);
    return good;
}
