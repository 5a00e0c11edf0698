#include "view.h"
#include <stdlib.h>
#include <string.h>

const char *seen_fact(const struct seen_unit *unit, const char *key)
{
    return json_string_value(json_object_get(unit->facts, key));
}

json_t *seen_record(const struct seen_unit *unit)
{
    return json_loadb(unit->record.start, slice_size(unit->record), 0, NULL);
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

/* Units seldom change their order, so the search begins at the same place. */
static const struct seen_unit *formerly(const struct view *old, const struct seen_unit *unit,
                                        size_t place)
{
    for (size_t i = 0; i < old->units; i++) {
        const struct seen_unit *other = &old->unit[(place + i) % old->units];
        if (slice_equal(other->quoted_name, unit->quoted_name))
            return other;
    }
    return NULL;
}

static json_t *facts_of(const struct seen_unit *unit, const struct seen_unit *was)
{
    const char *key;
    json_t *now = seen_record(unit), *then = was ? seen_record(was) : NULL, *value;
    json_t *keys = was ? json_copy(json_object_get(was->facts, "keys")) : json_object();
    json_object_foreach (now, key, value)
        if (then && !json_equal(value, json_object_get(then, key)))
            json_object_set_new(keys, key, json_integer(unit->version));
    json_t *facts = json_pack("{sO sO? so}", "name", json_object_get(now, "name"), "side",
                              json_object_get(now, "side"), "keys", keys);
    json_decref(now);
    json_decref(then);
    return facts;
}

static bool add_unit(struct view *view, struct slice record, const struct view *old)
{
    struct seen_unit *unit = &view->unit[view->units];
    *unit = (struct seen_unit){record, slice_member(record.start, "name"), view->version};
    if (!unit->quoted_name.start)
        return false;
    const struct seen_unit *was = formerly(old, unit, view->units++);
    if (was && slice_equal(was->record, record)) {
        unit->version = was->version;
        unit->facts = json_incref(was->facts);
    } else {
        unit->facts = facts_of(unit, was);
    }
    return unit->facts;
}

static bool find_units(struct view *view, const struct view *old)
{
    size_t room = 0;
    view->list = slice_member(view->state->bytes, "units");
    if (!view->list.start)
        return false;
    for (struct slice item = {view->list.start, view->list.start + 1}; slice_next(&item);) {
        if (view->units == room) {
            room = 2 * room + 16;
            struct seen_unit *larger = realloc(view->unit, room * sizeof *larger);
            if (!larger)
                return false;
            view->unit = larger;
        }
        if (!add_unit(view, item, old))
            return false;
    }
    return true;
}

static bool is_same(const struct text *a, const struct text *b)
{
    return a && strcmp(a->bytes, b->bytes) == 0;
}

bool view_update(struct view *view, struct text *state, struct text *log, long long version)
{
    struct view old = *view;
    *view = (struct view){0};
    if (state && log)
        *view = (struct view){
            text_hold(state), text_hold(log), .version = version,
            .first_version = old.state ? old.first_version : version,
            .stirred = is_same(old.state, state) && is_same(old.log, log) ? old.stirred : version};
    const bool good = view->state && find_units(view, &old);
    view_clear(&old);
    if (!good)
        view_clear(view);
    return good;
}

/* Up to the newline that ends a reply. */
static struct slice rest_of(const char *from)
{
    return (struct slice){from, from + strcspn(from, "\n")};
}

static bool begin_event(struct draft *draft, const struct view *view, const char *name)
{
    if (!view->state || !draft_begin(draft))
        return false;
    fprintf(draft->stream, "event: %s\ndata: {\"version\": %lld, \"log\": ", name, view->version);
    slice_write(rest_of(view->log->bytes), draft->stream);
    fputs(", \"state\": ", draft->stream);
    return true;
}

struct text *view_whole(struct view *view)
{
    struct draft draft;
    if (view->whole || !begin_event(&draft, view, "state"))
        return view->whole;
    slice_write(rest_of(view->state->bytes), draft.stream);
    fputs("}\n\n", draft.stream);
    return view->whole = draft_end(&draft);
}

struct text *view_change(const struct view *view)
{
    struct draft draft;
    if (!begin_event(&draft, view, "change"))
        return NULL;
    slice_write((struct slice){view->state->bytes, view->list.start + 1}, draft.stream);
    for (size_t i = 0, written = 0; i < view->units; i++)
        if (view->unit[i].version == view->version) {
            fputs(written++ ? ", " : "", draft.stream);
            slice_write(view->unit[i].record, draft.stream);
        }
    slice_write(rest_of(view->list.end - 1), draft.stream);
    fputs(", \"names\": [", draft.stream);
    for (size_t i = 0; i < view->units; i++) {
        fputs(i ? ", " : "", draft.stream);
        slice_write(view->unit[i].quoted_name, draft.stream);
    }
    fputs("]}\n\n", draft.stream);
    return draft_end(&draft);
}
