/* The log, which is made from the history's events for each viewer. */
#include "command/layout.h"
#include "command/record/record.h"
#include "history/secrets.h"
#include <limits.h>

/* The note itself is the command's text, which the log keeps. */
bool do_note(struct call *call)
{
    call->noted = true;
    add_notice(call, "[noted] Noted.");
    return true;
}

/* It is read from the end, since what is secret now decides what is told of the past. */
struct log {
    struct recollection past;
    assegai_result *result;
    json_t *entries; /* the latest first */
    int wanted, count;
    struct buffer text;
};

static const struct event *first_heard(const struct log *log, const struct account *account)
{
    if (hears_command(&log->past, account))
        return account->command;
    for (const struct event *event = account->first; event; event = event->next)
        if (event->kind == EVENT_SUMMARY && hears(&log->past, account, event))
            return event;
    return NULL;
}

static const struct unit *unit_then(const struct log *log, const struct change *change, int id)
{
    return log->past.unit[id] ? log->past.unit[id] : unit_touched(change, id);
}

/* Its summary follows any text that is waiting. */
static json_t *add_entry(struct log *log, const char *command, const struct account *account)
{
    const struct battle *battle = log->past.battle;
    json_t *entry = put_object(log->result, log->entries, NULL);
    put_int(log->result, entry, "number", 0);
    put_text(log->result, entry, "command", command);
    write_summary(&log->past, account, &log->text);
    put_text(log->result, entry, "summary", buffer_text(&log->text));
    log->result->failed |= log->text.failed;
    buffer_clear(&log->text);
    put_text(log->result, entry, "dice",
             account->dice && hears_command(&log->past, account) ? account->dice : "");
    put_int(log->result, entry, "turn",
            log->past.cursor ? battle->change[log->past.cursor - 1].turn : 0);
    return entry;
}

/* An order is about the unit that was given it; anything else, about its one unit or one side. */
static void put_subject(struct log *log, json_t *entry, const struct change *change,
                        const struct event *event)
{
    const bool in_full = event == change->account.command;
    const int actor = change->unit || !change->fights ? change->unit : change->fight->meeting.actor;
    const struct unit *unit = in_full ? unit_then(log, change, actor) : NULL;
    int side = unit ? unit->side : (in_full ? change->side : NO_SIDE);
    const bool is_settled = unit || side || (in_full && change->fights);
    for (int i = 0; !is_settled && i < event->units; i++) {
        const struct unit *each = unit_then(log, change, event->unit[i]);
        side = each && (!i || side == each->side) ? each->side : NO_SIDE;
        unit = i ? NULL : each;
    }
    put_name(log->result, entry, "side", side_name(&log->past.battle->game, side));
    put_name(log->result, entry, "unit", unit ? unit->name : "");
}

static void put_events(struct log *log, json_t *list, const struct change *change)
{
    for (const struct event *event = change->account.first; event; event = event->next) {
        if (event->kind != EVENT_SUMMARY || !hears(&log->past, &change->account, event))
            continue;
        const struct marks marks = unpack_marks(event->marks);
        json_t *names = put_event(log->result, list, event->kind, event->text, &marks);
        for (int i = 0; i < event->units; i++)
            if (unit_then(log, change, event->unit[i]))
                put_text(log->result, names, NULL, unit_then(log, change, event->unit[i])->name);
    }
}

/* Of a line that the viewer may not read, he has the command's name if he hears what came of it. */
static void log_change(struct log *log, const struct change *change)
{
    const struct account *account = &change->account;
    const struct event *heard = first_heard(log, account);
    if (!heard || change->waits || log->count++ >= log->wanted)
        return;
    json_t *entry = add_entry(
        log, heard == account->command ? heard->text : unpack_marks(account->command->marks).key,
        account);
    put_name(log->result, entry, "kind", unpack_marks(account->command->marks).key);
    put_subject(log, entry, change, heard);
    if (change->person && !is_answer(change))
        put_text(log->result, entry, "player", change->person);
    const struct phrase reason = reason_heard(&log->past, account);
    if (plan_heard(&log->past, account))
        put_text(log->result, entry, "plan", plan_heard(&log->past, account));
    if (*reason.text)
        put_text(log->result, entry, "reason", reason.text);
    put_events(log, put_list(log->result, entry, "events"), change);
}

static void log_taken_back(struct log *log, const struct account *account)
{
    if (log->count++ >= log->wanted)
        return;
    buffer_printf(&log->text, "Taken back: %s.",
                  hears_command(&log->past, account) ? account->command->text : "an order");
    json_t *entry = add_entry(log, "undo", account);
    put_name(log->result, entry, "kind", "undo");
    put_name(log->result, entry, "side", "");
    put_name(log->result, entry, "unit", "");
    put_bool(log->result, entry, "taken_back", true);
    put_events(log, put_list(log->result, entry, "events"), &(struct change){*account});
}

static void read_back(struct log *log)
{
    const struct battle *battle = log->past.battle;
    int retractions = battle->retractions;
    for (int i = battle->changes - 1; i >= battle->cursor; i--)
        if (stays_in_log(battle, i))
            log_taken_back(log, &battle->change[last_step_of(battle, i)].account);
    for (;; step_back(&log->past)) {
        while (retractions && battle->retraction[retractions - 1].cursor >= log->past.cursor)
            log_taken_back(log, &battle->retraction[--retractions].account);
        /* The umpire's earlier entries can be counted without being read. */
        if (!log->past.cursor || (!log->past.viewer && log->count >= log->wanted))
            break;
        log_change(log, &battle->change[log->past.cursor - 1]);
    }
    log->count += retractions;
    for (int i = 0; i < log->past.cursor; i++)
        log->count += !battle->change[i].waits;
}

/* Entries are numbered for each viewer, so that no gap tells of what is left out. */
static void put_in_order(struct call *call, const struct log *log)
{
    json_t *list = put_list(call->result, call->root, "log");
    json_t *table = log->count ? add_table(call, "", "#", "Command", "Outcome") : NULL;
    for (int i = (int)json_array_size(log->entries) - 1; i >= 0; i--) {
        json_t *entry = json_array_get(log->entries, (size_t)i);
        const char *plan = text_of(entry, "plan"), *reason = text_of(entry, "reason");
        put_int(call->result, entry, "number", log->count - i);
        put_value(call->result, list, NULL, json_incref(entry));
        json_t *row =
            add_row(call, table, phrase("%d", log->count - i).text, text_of(entry, "command"));
        add_formatted(call, row, "%s%s%s%s%s", plan, *plan ? " " : "", reason, *reason ? " " : "",
                      text_of(entry, "summary"));
    }
}

bool do_log(struct call *call)
{
    struct log log = {.result = call->result,
                      .wanted = number_said(&call->request, "count", INT_MAX)};
    log.entries = json_array();
    recollect(&log.past, call->context->battle, viewer_of(call));
    read_back(&log);
    put_in_order(call, &log);
    if (!log.count)
        add_notice(call, "[empty-log] Nothing has happened yet.");
    json_decref(log.entries);
    buffer_free(&log.text);
    return true;
}
