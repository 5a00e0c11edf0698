#include "base/utf8.h"
#include "command/seat.h"
#include "history/secrets.h"
#include <stdlib.h>
#include <string.h>

json_t *put_event(assegai_result *result, json_t *list, enum event_kind kind, const char *text,
                  const struct marks *marks)
{
    json_t *event = put_object(result, list, NULL);
    put_text(result, event, "text", text);
    put_text(result, event, "kind", kind == EVENT_NOTICE ? "notice" : "summary");
    put_marks(result, event, text, marks);
    return put_list(result, event, "units");
}

/* The sentence goes into one of the reply's lists, and with its key and facts into "events". */
static json_t *put_in_reply(assegai_result *reply, enum event_kind kind, const char *text,
                            const struct marks *marks)
{
    json_t *sentences = root_list(reply, kind == EVENT_NOTICE ? "notices" : "summary");
    json_t *events = root_list(reply, "events");
    json_t *names = put_event(reply, events, kind, text, marks);
    const json_t *event = json_array_get(events, json_array_size(events) - 1);
    put_value(reply, sentences, NULL, json_incref(json_object_get(event, "text")));
    return names;
}

json_t *put_notice(assegai_result *reply, const assegai_error *notice)
{
    const struct marks marks = marks_of(notice);
    return put_in_reply(reply, EVENT_NOTICE, notice->text, &marks);
}

void add_late_notice(assegai_result *reply, const char *format, ...)
{
    assegai_error notice;
    va_list args;
    va_start(args, format);
    error_vset(&notice, ASSEGAI_OK, format, args);
    va_end(args);
    put_notice(reply, &notice);
}

static int parties_of(const struct request *request, int id[MAX_PARTIES])
{
    int count = 0;
    for (int i = 0; i < MAX_PARTIES; i++)
        if (request->party[i].named && request->party[i].named->id)
            id[count++] = request->party[i].named->id;
    return count;
}

void note_request(struct call *call)
{
    int id[MAX_PARTIES];
    for (int i = 0, count = parties_of(&call->request, id); i < count; i++)
        add_subject(&call->subjects, id[i]);
    EACH_VALUE (&call->request, value)
        add_subject(&call->subjects, value->unit);
    add_subject(&call->subjects, call->request.order.goal.unit);
    call->states_doctrine |= says(&call->request.party->description, P_DOCTRINE);
}

/* A solo player has the umpire's powers, and is answered when he uses them on a secret unit that he
 * has named, or to make one. */
static bool has_asked_about(const struct call *call, int id)
{
    const struct change *draft = &call->battle->draft;
    if (call->context->seat || call->by_computer)
        return false;
    EACH_VALUE (&call->request, value)
        if (value->unit == id)
            return true;
    if (!call->command || call->is_part)
        return true;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++)
        if (edit->kind == SLOT_UNIT && edit->index == id)
            return names_any_unit(call) &&
                   (!edit->before || !is_secret(call->game, edit->before, viewer_of(call)));
    return false;
}

static bool is_for_reply(const struct call *call, const struct event_heading *heading)
{
    const int viewer = viewer_of(call);
    for (int i = 0; viewer && i < heading->units; i++) {
        const struct unit *unit = unit_by_id(call->game, heading->unit[i]);
        if (unit && is_secret(call->game, unit, viewer) && !has_asked_about(call, unit->id))
            return false;
    }
    return heading->kind != EVENT_REASON && heading->kind != EVENT_PLAN &&
           is_in_audience(viewer, heading->audience);
}

static void put_heard(struct call *call, struct event_heading heading, const char *text,
                      const struct marks *marks)
{
    json_t *names = put_in_reply(call->result, heading.kind, text, marks);
    for (int i = 0; i < heading.units; i++) {
        const struct unit *unit = unit_by_id(call->game, heading.unit[i]);
        unit = unit ? unit : unit_touched(&call->battle->draft, heading.unit[i]);
        if (unit)
            put_text(call->result, names, NULL, unit->name);
    }
}

static void tell_event(struct call *call, struct event_heading heading, const char *text,
                       const struct marks *marks)
{
    /* What is said of the battle as he knows it may name any unit that he knows of. */
    if (call->is_as_known)
        heading.audience = narrower(heading.audience, for_only(viewer_of(call)));
    if (heading.kind != EVENT_NOTICE)
        call->result->failed |= !keep_event(&call->context->battle->draft.account, heading, text,
                                            pack_marks(marks).text);
    if (call->is_as_known || is_for_reply(call, &heading))
        put_heard(call, heading, text, marks);
}

void retell_events(struct call *call, const struct event *event)
{
    for (; event; event = event->next) {
        const struct event_heading heading = {event->kind, event->audience, event->units,
                                              event->unit};
        const struct marks marks = unpack_marks(event->marks);
        if (is_for_reply(call, &heading))
            put_heard(call, heading, event->text, &marks);
    }
}

void add_event(struct call *call, struct event_heading heading, const char *format, ...)
{
    int parties[MAX_PARTIES];
    struct marks marks;
    struct phrase line;
    va_list args, again;
    va_start(args, format);
    va_copy(again, args);
    const size_t size = (size_t)write_sentence(line.text, sizeof line, &marks, format, args) + 1;
    char *longer = size > sizeof line ? malloc(size) : NULL;
    if (longer)
        write_sentence(longer, size, &marks, format, again);
    va_end(again);
    va_end(args);
    call->result->failed |= size > sizeof line && !longer;
    /* A unit that is only described has no id. */
    if (!heading.units || !*heading.unit) {
        heading.units = parties_of(&call->request, parties);
        heading.unit = parties;
    }
    note_request(call);
    tell_event(call, heading, longer ? longer : line.text, &marks);
    free(longer);
}

/* The event of the line itself. Its fact "order" is the line without any dice that were typed. */
static void draft_command(struct call *call, struct buffer *text)
{
    const int start = (int)strspn(call->line, " \t");
    struct marks marks = {"", call->dice_at > start, {{"order", 0, call->dice_at - start}}};
    buffer_add(text, call->line + start);
    if (text->failed)
        return;
    for (char *byte = text->data; *byte; byte++)
        *byte = (char)(*byte >= '\t' && *byte <= '\r' ? ' ' : *byte);
    while (text->length && text->data[text->length - 1] == ' ')
        text->data[--text->length] = '\0';
    marks.fact->length = min_int(marks.fact->length, (int)text->length);
    while (marks.facts && marks.fact->length && text->data[marks.fact->length - 1] == ' ')
        marks.fact->length--;
    utf8_scrub(text->data);
    const struct command *command = call->logged_as ? call->logged_as : call->command;
    copy_text(marks.key, sizeof marks.key, command ? command->name : "");
    const int subjects = call->is_public ? 0 : call->subjects.count;
    draft_event(call->battle,
                (struct event_heading){EVENT_COMMAND, EVERYONE, subjects, call->subjects.id},
                text->data, pack_marks(&marks).text);
}

void close_account(struct call *call)
{
    struct battle *battle = call->battle;
    struct buffer text = {0};
    draft_command(call, &text);
    buffer_clear(&text);
    for (int i = 0; i < call->steps.count; i++)
        if (call->steps.step[i].kind == STEP_DIE)
            buffer_printf(&text, "%s%d", text.length ? " " : "", call->steps.step[i].value);
    if (text.length)
        draft_text(battle, &battle->draft.account.dice, text.data);
    battle->game.no_memory |= text.failed || !battle->draft.account.command;
    buffer_free(&text);
    if (!battle->game.no_memory && !call->is_public)
        decide_audiences(battle, call->states_doctrine);
}
