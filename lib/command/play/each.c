#include "command/play/each.h"
#include "command/play/permits.h"
#include <string.h>

/* The keys of each order move to the list "each", or are dropped. */
static void set_aside(struct call *call, bool kept)
{
    json_t *each = root_list(call->result, "each"), *value;
    json_t *own = kept ? put_object(call->result, each, NULL) : NULL;
    const char *key;
    void *next;
    json_object_foreach_safe (call->root, next, key, value) {
        if (is_listed(key, "summary notices events completed each"))
            continue;
        if (kept)
            put_value(call->result, own, key, json_incref(value));
        json_object_del(call->root, key);
    }
}

/* Among several units, the steps of each order are headed by its title or its unit. */
bool run_one(struct call *call, handler_fn *run, const struct unit *unit)
{
    struct steps *steps = &call->steps;
    const int shown = steps->count;
    const bool is_unseen = call->request.whole_side && is_secret(call->game, unit, viewer_of(call));
    if (unit) {
        name_party(call->request.party, unit);
        stage(&call->play, "Order");
        say(&call->play, "%s", NAME(unit));
    }
    const int headed = steps->count;
    const bool good = run(call);
    if (steps->count == headed || !good || is_unseen) {
        steps->count = shown;
    } else if (headed == shown + 2 && *text_of(call->root, "title")) {
        say(&call->play, "%s", text_of(call->root, "title"));
        if (!steps->pool.failed)
            steps->step[headed - 1] = steps->step[--steps->count];
    }
    if (good && (unit || is_several(&call->request)))
        set_aside(call, !is_unseen);
    return good;
}

void tell_of_passed(struct call *call, struct passed *passed)
{
    if (!*passed->names.text)
        return;
    error_prefix(&passed->refusal, "Not %s{units}", passed->names.text);
    put_notice(call->result, &passed->refusal);
    *passed->names.text = '\0';
}

/* Units share a notice if it would read alike for each, whatever it says. */
void pass_over(struct call *call, struct passed *passed, const struct unit *unit)
{
    if (is_secret(call->game, unit, viewer_of(call)))
        return;
    if (strcmp(passed->refusal.text, call->error->text) != 0 ||
        strlen(passed->names.text) > sizeof passed->names.text / 4)
        tell_of_passed(call, passed);
    passed->refusal = *call->error;
    phrase_add(&passed->names, ", ", "%s", NAME(unit));
}
