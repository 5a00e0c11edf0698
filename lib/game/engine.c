/* Checking and applying an order. */
#include "game/engine.h"
#include "game/aftermath.h"
#include "game/arrivals.h"
#include "game/colours.h"
#include "game/kinds.h"
#include "game/turn.h"
#include <stdlib.h>
#include <string.h>

SELDOM static bool is_absent(struct attempt *attempt, const struct unit *unit)
{
    if (has_escaped(unit))
        return !refuse(attempt->play->error, "table",
                       "[has-escaped] %s{unit} has escaped, and is out of the battle.", NAME(unit));
    if (unit->away == LEFT_THE_TABLE)
        return !refuse(
            attempt->play->error, "table",
            "[left-the-table] %s{unit} has left the table, and is lost: `place` brings it back.",
            NAME(unit));
    if (unit->arrival.dice)
        return !refuse(attempt->play->error, "reserve",
                       "[in-reserve] %s{unit} is in reserve until turn %s{roll}: `reserve %s "
                       "none`{cure} brings it on now.",
                       NAME(unit), arrival_text(unit, 0).text, unit->name);
    return !refuse(attempt->play->error, "reserve",
                   "[in-reserve] %s{unit} is in reserve until turn %d{turn}: `reserve %s "
                   "none`{cure} brings it on now.",
                   NAME(unit), unit->away, unit->name);
}

bool attempt_order(struct attempt *attempt)
{
    attempt->turn = attempt->game->turn;
    attempt->whole.id = attempt->mourned = attempt->found = attempt->met_at = 0;
    attempt->meeting = (struct meeting){.range = NO_DISTANCE};
    attempt->heard = attempt->thwarted = false;
    attempt->course.distance = NO_DISTANCE;
    attempt->stop.kind = UNHINDERED;
    outcome_clear(attempt->outcome);
    if (attempt->turn.over &&
        forbid(attempt->play, "victory",
               "[battle-over] The battle is over: `score`{cure} says how it ended."))
        return false;
    for (int i = 0; i < attempt->order->units; i++) {
        if (unit_of(attempt, i)->away && is_absent(attempt, unit_of(attempt, i)))
            return false;
        if (unit_of(attempt, i)->act.turn != attempt->turn.number)
            unit_of(attempt, i)->act = activation_of(attempt->game, unit_of(attempt, i));
    }
    return order_kinds[attempt->order->kind].attempt(attempt) && !attempt->play->source->failed;
}

bool keep_attempt(struct game *game, const struct attempt *attempt)
{
    keep_fn *keep = attempt->thwarted ? NULL : order_kinds[attempt->order->kind].keep;
    struct colours colours[MAX_PARTIES];
    int carried = 0;
    for (int i = 0; i < attempt->order->units; i++)
        if (!keep && has(unit_of(attempt, i), T_COLOURS))
            colours[carried++] = colours_of(game, unit_of(attempt, i)->id);
    if (!game->watcher.turn)
        game->turn = attempt->turn;
    else if (!attempt->order->units || memcmp(&attempt->turn, &game->turn, sizeof game->turn) != 0)
        put_turn(game, &attempt->turn);
    if (keep) {
        keep(game, attempt);
    } else {
        if (attempt->whole.id)
            put_whole(game, &attempt->whole);
        for (int i = 0; i < attempt->order->units; i++)
            put_body(game, &attempt->body[i]);
    }
    if (game->table && !game->no_memory)
        keep_on_table(game, attempt, order_kinds[attempt->order->kind].shift);
    for (int i = 0; i < carried; i++)
        watch_colours(game, colours[i]);
    if (attempt->meeting.actor)
        remember(game, &attempt->meeting);
    settle_turn(game);
    return !game->no_memory || no_memory(attempt->play->error);
}

bool muster_order(const struct game *game, const struct order *order, struct body *body,
                  assegai_error *error)
{
    for (int i = 0; i < order->units; i++) {
        const struct unit *unit = unit_by_id(game, order->unit[i]);
        if (!unit)
            return bad_input(error,
                             "[no-such-unit] The order is for a unit that is not in the battle.");
        if (!muster_party(game, unit, !i && is_fire(order->kind), &body[i], error))
            return false;
    }
    return true;
}

/* With no game to keep it in, the order is only attempted. */
static bool carry_out(const struct game *game, struct game *kept, struct play *play,
                      const struct order *order, struct outcome *outcome)
{
    struct body two[2];
    struct attempt attempt;
    attempt.game = game;
    attempt.play = play;
    attempt.order = order;
    attempt.outcome = outcome;
    attempt.body = order->units > COUNT(two) ? malloc((size_t)order->units * sizeof *two) : two;
    bool good = attempt.body || no_memory(play->error);
    if (!good && kept)
        kept->no_memory = true;
    good = good && muster_order(game, order, attempt.body, play->error) &&
           attempt_order(&attempt) && (!kept || keep_attempt(kept, &attempt));
    if (attempt.body != two)
        free(attempt.body);
    return good;
}

bool game_apply(struct game *game, struct play *play, const struct order *order,
                struct outcome *outcome)
{
    return carry_out(game, game, play, order, outcome);
}

int refuse_to_roll(void *data, int faces, const char *purpose)
{
    (void)data, (void)faces, (void)purpose;
    return ASSEGAI_CANCEL;
}

/* Every refusal comes before the first die, so an order that asks for one is legal. */
bool game_check(const struct game *game, struct play *play, const struct order *order)
{
    struct source source = {.ask = refuse_to_roll};
    struct play dry = {play->book, &source, NULL, play->error, play->forced, .checking = true};
    struct outcome outcome;
    const bool legal = carry_out(game, NULL, &dry, order, &outcome) || source.failed;
    play->overrulable |= dry.overrulable;
    return legal;
}
