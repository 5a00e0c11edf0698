/* A command's line, dice and events, in a battle file. */
#include "base/utf8.h"
#include "store/codec_parts.h"

/* An event is a list, which is quick to read: its marks, its units, and any audience. */
static void encode_heading(assegai_result *record, json_t *list, const struct game *game,
                           const struct event *event)
{
    put_text(record, list, NULL, event->marks);
    for (int i = 0; i < event->units; i++)
        put_int(record, list, NULL, event->unit[i]);
    if (event->audience != EVERYONE)
        put_text(record, list, NULL,
                 event->audience == UMPIRE_ALONE ? "" : side_name(game, event->audience));
}

static const char *const event_keys[] = {
    [EVENT_REASON] = "reasons", [EVENT_SUMMARY] = "events", [EVENT_PLAN] = "plans"};

void encode_account(assegai_result *record, const struct game *game, const struct account *account)
{
    put_text(record, record->root, "command", account->command->text);
    encode_heading(record, put_list(record, record->root, "about"), game, account->command);
    for (const struct event *event = account->first; event; event = event->next) {
        json_t *list = put_list(record, root_list(record, event_keys[event->kind]), NULL);
        put_text(record, list, NULL, event->text);
        encode_heading(record, list, game, event);
    }
    if (account->dice)
        put_text(record, record->root, "dice", account->dice);
}

const char *get_prose(const json_t *record, const char *key)
{
    const char *text = text_of(record, key);
    return utf8_printable(text) ? text : NULL;
}

/* The heading is in the list from `first` on. */
static bool decode_event(const json_t *list, size_t first, enum event_kind kind, const char *text,
                         struct battle *battle)
{
    const char *marks = json_string_value(json_array_get(list, first));
    size_t end = json_array_size(list);
    int unit[MAX_UNITS];
    struct event_heading heading = {kind, EVERYONE, 0, unit};
    if (!text || !utf8_printable(text) || !marks || end - first > MAX_UNITS + 2)
        return false;
    if (end - first > 1 && json_is_string(json_array_get(list, end - 1))) {
        heading.audience = UMPIRE_ALONE;
        if (*text_at(list, --end) &&
            !get_side(json_array_get(list, end), &battle->game, &heading.audience))
            return false;
    }
    for (size_t i = first + 1; i < end; i++)
        if (heading.units == MAX_UNITS ||
            !get_int(json_array_get(list, i), 1, MAX_UNITS, &unit[heading.units++]))
            return false;
    draft_event(battle, heading, text, marks);
    return true;
}

static bool decode_events(const json_t *record, enum event_kind kind, struct battle *battle,
                          assegai_error *error)
{
    const char *key = event_keys[kind];
    const json_t *events = json_object_get(record, key), *event;
    size_t i;
    if (events && !json_is_array(events))
        return wrong(error, key);
    json_array_foreach (events, i, event)
        if (!decode_event(event, 1, kind, json_string_value(json_array_get(event, 0)), battle))
            return wrong(error, key);
    return true;
}

bool decode_account(const json_t *record, struct battle *battle, assegai_error *error)
{
    const char *line = json_string_value(json_object_get(record, "command"));
    if (!line || !utf8_printable(line))
        return wrong(error, "command");
    if (!decode_event(json_object_get(record, "about"), 0, EVENT_COMMAND, line, battle))
        return wrong(error, "about");
    return decode_events(record, EVENT_PLAN, battle, error) &&
           decode_events(record, EVENT_REASON, battle, error) &&
           decode_events(record, EVENT_SUMMARY, battle, error);
}
