#include "stale.h"
#include <string.h>

#define MOST_MENTIONED 4 /* units or keys, in a sentence */

static bool is_involved(const struct seen_unit *unit, const assegai_result *inspection)
{
    const char *own = seen_fact(unit, "name");
    for (size_t i = 0; own && i < assegai_result_count(inspection, "units"); i++) {
        char key[32];
        snprintf(key, sizeof key, "units.%zu", i);
        const char *name = assegai_result_string(inspection, key);
        if (name && strcmp(name, own) == 0)
            return true;
    }
    return false;
}

/* Each key that has changed, with its value now. */
static json_t *changes_in(const struct seen_unit *unit, long long heard)
{
    const char *key;
    json_t *changes = json_object(), *now = seen_record(unit), *version;
    json_object_foreach (json_object_get(unit->facts, "keys"), key, version)
        if (json_integer_value(version) > heard)
            json_object_set(changes, key, json_object_get(now, key));
    json_decref(now);
    return changes;
}

static void mention(FILE *stream, json_t *object)
{
    const char *key;
    json_t *value;
    size_t count = 0;
    json_object_foreach (object, key, value) {
        if (count == MOST_MENTIONED) {
            fprintf(stream, " and %zu more", json_object_size(object) - count);
            return;
        }
        fputs(count++ ? ", " : "", stream);
        fputs(key, stream);
    }
}

static struct text *sentence_for(json_t *changes)
{
    struct draft draft;
    const size_t units = json_object_size(changes);
    json_t *keys = units == 1 ? json_object_iter_value(json_object_iter(changes)) : NULL;
    if (!draft_begin(&draft))
        return NULL;
    mention(draft.stream, changes);
    fprintf(draft.stream, "%s %s changed since you last heard", units ? "" : "The battle",
            units > 1 ? "have" : "has");
    if (json_object_size(keys)) {
        fputs(" (", draft.stream);
        mention(draft.stream, keys);
        fputs(")", draft.stream);
    }
    fputs(", so that was not done. Look again.", draft.stream);
    return draft_end(&draft);
}

/* It takes the changes. */
static struct reply stale_reply(const char *sentence, json_t *changes)
{
    const char *name;
    json_t *names = json_array(), *keys;
    json_object_foreach (changes, name, keys)
        json_array_append_new(names, json_string(name));
    return json_reply(json_pack("{ss ss so so}", "error", sentence, "code", "stale", "changed",
                                names, "changes", changes));
}

struct reply refuse_if_stale(const struct view *view, const struct request *request,
                             const assegai_result *inspection)
{
    if (request->heard == UNHEARD)
        return (struct reply){0};
    if (!view->state || request->heard < view->first_version || request->heard > view->version)
        return stale_reply("The server has restarted since you last heard, and cannot tell what "
                           "you have missed, so that was not done. Look again.",
                           json_object());
    /* Such an order acts on whatever is there, so any change might mislead it. */
    const bool blind = assegai_result_int(inspection, "moves_on", 0);
    bool stale = blind && view->stirred > request->heard;
    json_t *changes = json_object();
    for (const struct seen_unit *unit = view->unit; unit && unit < view->unit + view->units; unit++)
        if (unit->version > request->heard && (blind || is_involved(unit, inspection))) {
            stale = true;
            json_object_set_new(changes, seen_fact(unit, "name"), changes_in(unit, request->heard));
        }
    if (!stale) {
        json_decref(changes);
        return (struct reply){0};
    }
    struct text *sentence = sentence_for(changes);
    const struct reply reply = stale_reply(sentence ? sentence->bytes : NULL, changes);
    text_drop(sentence);
    return reply;
}
