/* Commands about the battle's history. */
#include "base/utf8.h"
#include "command/record/record.h"
#include "command/seat.h"
#include "history/secrets.h"
#include <limits.h>
#include <string.h>

/* The computer's orders go with the command that led to them. */
static int cursor_after(const struct battle *battle, int by)
{
    int cursor = battle->cursor + by;
    while (cursor < battle->changes && battle->change[cursor].follows)
        cursor += by;
    return cursor;
}

/* A player takes back only what he gave, and not once it has shown him a secret. */
static bool is_his_to_move(const struct call *call, const struct battle *battle, int by,
                           bool anyones, assegai_error *error)
{
    const int first = min_int(cursor_after(battle, by), battle->cursor);
    const struct change *change = &battle->change[first];
    const char *person = call->context->person, *verb = by < 0 ? "undo" : "redo";
    if (change->seat != call->seat)
        return not_his(error, "That command was not your side's: ask the umpire to %s it.", verb);
    if (!anyones && change->person && !utf8_same(person, change->person))
        return not_his(error, "That command was %s's: ask him or the umpire to %s it.",
                       change->person, verb);
    for (int i = first; i < battle->cursor; i++)
        if (reveals_secret(&battle->change[i], call->seat))
            return not_his(error,
                           "That command brought an enemy to light: ask the umpire to undo it.");
    return true;
}

/* With no person named, it is said of the side, whose players may all be shown one state. */
bool can_move_cursor(const struct call *call, int by)
{
    const struct battle *battle = call->context->battle;
    return (by < 0 ? battle->cursor > 0 : battle->cursor < battle->changes) &&
           (!call->seat || is_his_to_move(call, battle, by, !*call->context->person, NULL));
}

static bool move_cursor(struct call *call, int by, const char *key)
{
    struct battle *battle = call->battle;
    const int cursor = cursor_after(battle, by);
    if (call->seat && !is_his_to_move(call, battle, by, false, call->error))
        return false;
    const char *text = battle->change[min_int(cursor, battle->cursor)].text;
    const int more = abs(cursor - battle->cursor) - 1;
    struct phrase after = {""};
    if (more)
        after = call->seat ? phrase(", and the computer's answer")
                           : phrase(", and the computer's %d order%s after it", more, plural(more));
    call->old_cursor = battle->cursor;
    battle_seek(battle, cursor);
    call->source.generator = battle->generator;
    put_text(call->result, call->root, key, text);
    add_summary(call, "%s: %s%s", titled(key).text, phrase("%s", text).text, after.text);
    return true;
}

bool do_undo(struct call *call)
{
    const struct battle *battle = call->battle;
    if (!battle->cursor)
        return refuse(call->error, "history", "There is nothing to undo.");
    if (battle->change[battle->cursor - 1].checkpoint && !call->play.forced && !call->seat)
        return refuse(call->error, "history",
                      "There is nothing to undo since the checkpoint; `force undo` goes past it.");
    return move_cursor(call, -1, "undone");
}

bool do_redo(struct call *call)
{
    if (call->battle->cursor == call->battle->changes)
        return refuse(call->error, "history", "There is nothing to redo.");
    return move_cursor(call, 1, "redone");
}

bool do_checkpoint(struct call *call)
{
    call->noted = call->battle->draft.checkpoint = call->battle->cursor > 0;
    add_summary(call, "Undo stops here.");
    return true;
}

/* The note itself is the command's text, which the log keeps. */
bool do_note(struct call *call)
{
    call->noted = true;
    add_notice(call, "Noted.");
    return true;
}

/* A command that gave no order is about the one unit, or the one side, that it changed. */
static void put_subject(struct call *call, json_t *entry, const struct change *change)
{
    const int id = change->unit || !change->fights ? change->unit : change->fight->meeting.actor;
    const bool is_named = change->unit || change->side || change->fights;
    const struct unit *unit = unit_touched(change, id);
    int side = unit ? unit->side : change->side;
    for (int i = 0, units = 0; !is_named && i < change->edits; i++) {
        const struct unit *edited = unit_edited(&change->edit[i]);
        if (!edited)
            continue;
        side = !units || side == edited->side ? edited->side : NO_SIDE;
        unit = units++ ? NULL : edited;
    }
    put_int(call->result, entry, "turn", change->turn);
    put_name(call->result, entry, "side", side_name(call->game, side));
    put_name(call->result, entry, "unit", unit ? unit->name : "");
}

bool do_log(struct call *call)
{
    const struct battle *battle = call->battle;
    const int last = number_said(&call->request, "count", INT_MAX);
    if (call->game->viewer && !recall_changes(call->battle, call->context->battle, last, false))
        return no_memory(call->error);
    json_t *list = put_list(call->result, call->root, "log");
    json_t *table = battle->cursor
                        ? put_table(call->result, call->root, "", "#", "Command", "Outcome", NULL)
                        : NULL;
    for (int i = max_int(0, battle->cursor - last); i < battle->cursor; i++) {
        const struct change *change = &battle->change[i];
        if (!change->text)
            continue;
        const char *summary = change->summary ? change->summary : "";
        json_t *entry = put_object(call->result, list, NULL);
        put_int(call->result, entry, "number", i + 1);
        put_text(call->result, entry, "command", change->text);
        put_text(call->result, entry, "summary", summary);
        put_text(call->result, entry, "dice", change->dice ? change->dice : "");
        put_subject(call, entry, change);
        if (change->reason)
            put_text(call->result, entry, "reason", change->reason);
        put_row(call->result, table, phrase("%d", i + 1).text, change->text,
                change->reason ? phrase("%s %s", change->reason, summary).text : summary, NULL);
    }
    if (!battle->cursor)
        add_notice(call, "Nothing has happened yet.");
    return true;
}
