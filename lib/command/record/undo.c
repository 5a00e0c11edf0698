/* Commands that move through the battle's history, or mark a place in it. */
#include "base/utf8.h"
#include "command/record/record.h"
#include "command/seat.h"
#include "history/earlier.h"
#include "history/secrets.h"
#include <stdlib.h>

/* The computer's orders go with the command that led to them. */
static int cursor_after(const struct battle *battle, int by)
{
    int cursor = battle->cursor + by;
    while (cursor < battle->changes && battle->change[cursor].follows)
        cursor += by;
    return cursor;
}

static bool has_reason(const struct change *change)
{
    for (const struct event *event = change->account.first; event; event = event->next)
        if (event->kind == EVENT_REASON)
            return true;
    return false;
}

static bool is_by_same(const struct change *one, const struct change *other)
{
    return one->seat == other->seat &&
           utf8_same(one->person ? one->person : "", other->person ? other->person : "");
}

/* The computer's orders between two places in the history. */
static int count_computers(const struct battle *battle, int one, int other)
{
    int count = 0;
    for (int i = min_int(one, other) + 1; i < max_int(one, other); i++)
        count += !is_answer(&battle->change[i]) && has_reason(&battle->change[i]);
    return count;
}

/* A player takes back only what he gave, and not once it has shown him a secret. */
static bool is_his_to_move(const struct call *call, int by, bool anyones, assegai_error *error)
{
    const struct battle *battle = call->context->battle;
    const int first = min_int(cursor_after(battle, by), battle->cursor);
    const struct change *change = &battle->change[first];
    const char *person = call->context->person, *verb = by < 0 ? "undo" : "redo";
    if (change->seat != call->seat)
        return not_his(error,
                       "[not-your-command] That command was not your side's: ask the umpire to %s "
                       "it.",
                       verb);
    if (!anyones && change->person && !utf8_same(person, change->person))
        return not_his(error,
                       "[another-players-command] That command was %s{player}'s: ask him or the "
                       "umpire to %s it.",
                       change->person, verb);
    for (const struct change *each = change; each < battle->change + battle->cursor; each++) {
        if (reveals_secret(each, call->seat))
            return not_his(error, "[revealed-enemy] That command brought an enemy to light: ask "
                                  "the umpire to undo it.");
        if (is_answer(each) && (each == change || !is_by_same(each, change)))
            return not_his(error, "[others-have-answered] Someone else has had a part in that "
                                  "order: ask the umpire to undo it.");
    }
    return true;
}

/* With no person named, it is said of the side, whose players may all be shown one state. */
bool can_move_cursor(const struct call *call, int by)
{
    const struct battle *battle = call->context->battle;
    return (by < 0 ? battle->cursor > 0 : battle->cursor < battle->changes) &&
           (!call->seat || is_his_to_move(call, by, !*call->context->person, NULL));
}

static bool move_cursor(struct call *call, int by, const char *key)
{
    struct battle *battle = call->battle;
    const struct generator generator = battle->generator;
    const int cursor = cursor_after(battle, by);
    const int more = count_computers(battle, cursor, battle->cursor);
    const struct account *account = &battle->change[min_int(cursor, battle->cursor)].account;
    struct recollection past;
    struct phrase after = {""};
    if (call->seat && !is_his_to_move(call, by, false, call->error))
        return false;
    call->old_cursor = battle->cursor;
    battle_seek(battle, cursor);
    /* A player has seen the dice that he takes back, so they do not come round again. */
    if (call->seat)
        battle->generator = generator;
    call->source.generator = battle->generator;
    if (would_show_secrets(call))
        return refuse(call->error, "opponent",
                      "[ends-solo-play] That would change who plays a side, and show you its "
                      "secrets: `force %s`{cure} does so.",
                      by < 0 ? "undo" : "redo");
    call->viewer = viewer_in(call->context);
    recollect(&past, battle, viewer_of(call));
    const char *text = hears_command(&past, account) ? account->command->text : "an order";
    if (more)
        after = viewer_of(call)
                    ? phrase(", and the computer's answer")
                    : phrase(", and the computer's %d order%s after it", more, plural(more));
    put_text(call->result, call->root, key, text);
    add_summary(call, by < 0 ? "[undone] Undone: %s{command}%s" : "[redone] Redone: %s{command}%s",
                phrase("%s", text).text, after.text);
    return true;
}

bool do_undo(struct call *call)
{
    const struct battle *battle = call->battle;
    if (!battle->cursor)
        return refuse(call->error, "history", "[nothing-to-undo] There is nothing to undo.");
    if (battle->change[battle->cursor - 1].checkpoint && !call->play.forced && !call->seat)
        return refuse(call->error, "history",
                      "[at-checkpoint] There is nothing to undo since the checkpoint; `force "
                      "undo`{cure} goes past it.");
    return move_cursor(call, -1, "undone");
}

bool do_redo(struct call *call)
{
    if (call->battle->cursor == call->battle->changes)
        return refuse(call->error, "history", "[nothing-to-redo] There is nothing to redo.");
    return move_cursor(call, 1, "redone");
}

/* A program that has house rules ends them with a checkpoint, before it does anything else. */
static bool settle_house_rules(struct call *call)
{
    assegai_context *context = call->context;
    if (context->has_begun || context->script_name)
        return true;
    if (call->battle->cursor && !(context->house_rules = battle_with_rulebook(&call->battle->book)))
        return no_memory(call->error);
    context->has_begun = true;
    return true;
}

bool do_checkpoint(struct call *call)
{
    if (!settle_house_rules(call))
        return false;
    call->noted = call->battle->draft.checkpoint = call->battle->cursor > 0;
    add_summary(call, "[checkpoint] Undo stops here.");
    return true;
}
