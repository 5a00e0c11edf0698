#include "view.h"
#include <stdlib.h>
#include <string.h>

const char *seen_fact(const struct seen_unit *unit, const char *key)
{
    return json_string_value(json_object_get(unit->facts, key));
}

json_t *seen_record(const struct seen_unit *unit)
{
    return json_loadb(unit->record, unit->size, 0, NULL);
}

void view_clear(struct view *view)
{
    for (size_t i = 0; i < view->units; i++)
        json_decref(view->unit[i].facts);
    free(view->unit);
    text_drop(view->state);
    text_drop(view->log);
    text_drop(view->whole);
    *view = (struct view){0};
}

/* Has Jansson read one value, and steps past it and the mark that follows. */
static json_t *take_value(const char **at)
{
    json_error_t end;
    json_t *value = json_loads(*at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
    *at += value ? end.position + 1 : 0;
    return value;
}

/* Just inside the list of units, or NULL. */
static const char *find_list(const char *state)
{
    for (const char *at = state + 1;;) {
        json_t *key = take_value(&at);
        const bool found = json_is_string(key) && strcmp(json_string_value(key), "units") == 0;
        json_t *value = found ? NULL : take_value(&at);
        json_decref(key);
        if (!value)
            return found ? strchr(at, '[') + 1 : NULL;
        json_decref(value);
    }
}

/* Its place, or the number of units. */
static size_t place_in(const struct view *view, const json_t *name)
{
    size_t i = 0;
    while (i < view->units && !json_equal(name, json_object_get(view->unit[i].facts, "name")))
        i++;
    return i;
}

static json_t *facts_of(json_t *now, const struct seen_unit *was, long long version)
{
    const char *key;
    json_t *then = was ? seen_record(was) : NULL, *value;
    json_t *keys = was ? json_copy(json_object_get(was->facts, "keys")) : json_object();
    json_object_foreach (now, key, value)
        if (then && !json_equal(value, json_object_get(then, key)))
            json_object_set_new(keys, key, json_integer(version));
    json_decref(then);
    return json_pack("{sO sO? so}", "name", json_object_get(now, "name"), "side",
                     json_object_get(now, "side"), "keys", keys);
}

static bool reads_as(const char *record, const struct view *old, size_t place)
{
    return place < old->units &&
           strncmp(record, old->unit[place].record, old->unit[place].size) == 0;
}

/* `place` is where it is likely to be in the old view, and is corrected. A record that reads as it
 * did there is not parsed: to parse every seat's whole state, only to find the two units that have
 * changed, would take most of the time that an order may. */
static struct seen_unit read_unit(const char *record, long long version, const struct view *old,
                                  size_t *place)
{
    const char *end = record;
    json_t *now = reads_as(record, old, *place) ? NULL : take_value(&end);
    if (now)
        *place = place_in(old, json_object_get(now, "name"));
    const struct seen_unit *was = *place < old->units ? &old->unit[*place] : NULL;
    struct seen_unit unit = {0};
    if (was && reads_as(record, old, *place))
        unit = (struct seen_unit){record, was->size, was->version, json_incref(was->facts)};
    else if (now)
        unit = (struct seen_unit){record, (size_t)(end - 1 - record), version,
                                  facts_of(now, was, version)};
    json_decref(now);
    return unit;
}

static bool find_units(struct view *view, const struct view *old)
{
    const char *at = view->list = find_list(view->state->bytes);
    for (size_t room = 0, place = 0; at && *at != ']'; place++) {
        if (view->units == room) {
            room = 2 * room + 16;
            struct seen_unit *larger = realloc(view->unit, room * sizeof *larger);
            if (!larger)
                return false;
            view->unit = larger;
        }
        const struct seen_unit unit = read_unit(at + strspn(at, ", "), view->version, old, &place);
        view->unit[view->units++] = unit;
        at = unit.facts ? unit.record + unit.size : NULL;
    }
    return (view->list_end = at);
}

static bool is_same(const struct text *a, const struct text *b)
{
    return a && strcmp(a->bytes, b->bytes) == 0;
}

void view_update(struct view *view, struct text *state, struct text *log, long long version)
{
    struct view old = *view;
    *view = (struct view){0};
    if (state && log)
        *view = (struct view){
            text_hold(state), text_hold(log), .version = version,
            .first_version = old.state ? old.first_version : version,
            .stirred = is_same(old.state, state) && is_same(old.log, log) ? old.stirred : version};
    if (view->state && !find_units(view, &old))
        view_clear(view);
    view_clear(&old);
}

/* Up to the newline that ends a reply. */
static void write_rest(const char *from, FILE *stream)
{
    fwrite(from, 1, strcspn(from, "\n"), stream);
}

static bool begin_event(struct draft *draft, const struct view *view, const char *name)
{
    if (!view->state || !draft_begin(draft))
        return false;
    fprintf(draft->stream, "event: %s\ndata: {\"version\": %lld, \"log\": ", name, view->version);
    write_rest(view->log->bytes, draft->stream);
    fputs(", \"state\": ", draft->stream);
    return true;
}

struct text *view_whole(struct view *view)
{
    struct draft draft;
    if (view->whole || !begin_event(&draft, view, "state"))
        return view->whole;
    write_rest(view->state->bytes, draft.stream);
    fputs("}\n\n", draft.stream);
    return view->whole = draft_end(&draft);
}

/* For the caller to free. */
static char *names_in(const struct view *view)
{
    json_t *names = json_array();
    for (size_t i = 0; i < view->units; i++)
        json_array_append(names, json_object_get(view->unit[i].facts, "name"));
    char *json = json_array_size(names) == view->units ? json_dumps(names, 0) : NULL;
    json_decref(names);
    return json;
}

struct text *view_change(const struct view *view)
{
    struct draft draft;
    char *names = names_in(view);
    if (!names || !begin_event(&draft, view, "change")) {
        free(names);
        return NULL;
    }
    fwrite(view->state->bytes, 1, (size_t)(view->list - view->state->bytes), draft.stream);
    for (size_t i = 0, written = 0; i < view->units; i++)
        if (view->unit[i].version == view->version) {
            fputs(written++ ? ", " : "", draft.stream);
            fwrite(view->unit[i].record, 1, view->unit[i].size, draft.stream);
        }
    write_rest(view->list_end, draft.stream);
    fprintf(draft.stream, ", \"names\": %s}\n\n", names);
    free(names);
    return draft_end(&draft);
}
