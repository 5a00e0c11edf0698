/* Running the lines of a scenario as the parts of one command. */
#include "command/dispatch.h"
#include "command/grammar/free_text.h"
#include "command/setup/setup.h"
#include "period/script_lines.h"

#define MOST_EDITS 50000 /* one line may change every unit */
#define MOST_NOTICES 10

struct reading_state {
    struct call *call;
    struct script_lines lines;
    bool for_briefings;     /* this pass is for the briefings alone */
    assegai_result notices; /* whose root is a list */
};

static bool read_part_line(struct call *call)
{
    const bool good = read_request(call);
    const struct command *command = call->command;
    if (!command || is_prefix(command) || (command->flags & SETS_UP && !call->previews))
        return good;
    return bad_input(
        call->error,
        "[not-in-scenario] `%s`{command} does not belong in a scenario, which only "
        "sets a battle up: take it out. `man assegai-scenario` lists the commands that do.",
        call->previews ? "preview" : command->name);
}

/* Its reply gains "named": every unit that the line names, and not only those that act. */
static bool run_part_line(struct call *call)
{
    const bool good = read_and_run(call, read_part_line);
    for (int i = 0; i < call->subjects.count; i++)
        put_int(call->result, root_list(call->result, "named"), NULL, call->subjects.id[i]);
    return good;
}

/* Its units are kept by id, since a later line may rename them. */
static void keep_notice(struct reading_state *state, json_t *event, json_t *named)
{
    assegai_result *kept = &state->notices;
    const json_t *units = json_object_get(event, "units");
    json_t *entry = put_object(kept, kept->root, NULL);
    json_t *ids = put_value(kept, entry, "ids", named ? json_copy(named) : json_array());
    for (size_t i = 0; i < json_array_size(units); i++) {
        const struct unit *unit = unit_spelt(state->call->game, text_at(units, i));
        put_int(kept, ids, NULL, unit ? unit->id : 0);
    }
    put_value(kept, entry, "event", json_incref(event));
    put_text(kept, event, "text",
             phrase("Line %d: %s", state->lines.number, text_of(event, "text")).text);
    put_int(kept, json_object_get(event, "facts"), "line", state->lines.number);
}

static bool take_line(void *data, const char *line, assegai_error *error)
{
    struct reading_state *state = data;
    const char *text;
    const struct command *command = free_text_command(state->call, line, &text);
    if ((command && command->flags & SETS_UP) != state->for_briefings)
        return true;
    assegai_result *reply = run_within(state->call, line, run_part_line);
    /* A scenario's author has the last word on how many its ground can hide. */
    if (!reply && is_listed(marks_of(error).key, "area-full nothing-to-hide-in"))
        reply = run_within(state->call, phrase("force %s", line).text, run_part_line);
    if (!reply)
        return false;
    json_t *event;
    size_t i;
    json_array_foreach (json_object_get(reply->root, "events"), i, event)
        if (!strcmp(text_of(event, "kind"), "notice") &&
            json_array_size(state->notices.root) < MOST_NOTICES)
            keep_notice(state, event, json_object_get(reply->root, "named"));
    assegai_result_free(reply);
    return state->call->battle->draft.edits <= MOST_EDITS ||
           over_limit(error, "[too-many-changes] A scenario may make 50,000 changes, counting each "
                             "unit of a line.");
}

/* A line that was not read as its author meant has only its notice to show for it. */
static void pass_on_notice(struct call *call, const json_t *entry)
{
    json_t *event = json_object_get(entry, "event"), *id;
    size_t i;
    json_array_foreach (json_object_get(entry, "ids"), i, id) {
        const struct unit *unit = unit_by_id(call->game, (int)json_integer_value(id));
        if (unit && is_secret(call->game, unit, ONLOOKER))
            return;
    }
    put_text(call->result, root_list(call->result, "notices"), NULL, text_of(event, "text"));
    put_value(call->result, root_list(call->result, "events"), NULL, json_incref(event));
}

/* Briefings come last: before a side had units, its own would be taken for everybody's. */
bool read_scenario(const struct found *found, struct entry *entry)
{
    struct call *call = found->call;
    const char *outer = call->context->script_name;
    struct reading_state state = {
        call, {"scenario", found->path.data, call->result, *entry}, false, {json_array()}};
    call->context->script_name = found->path.data;
    bool good = each_line(&state.lines, found->stream, take_line, &state, call->error);
    rewind(found->stream);
    state.for_briefings = true;
    state.lines.reply = NULL;
    good = good && each_line(&state.lines, found->stream, take_line, &state, call->error);
    call->context->script_name = outer;
    *entry = state.lines.entry;
    for (size_t i = 0; !found->built_in && i < json_array_size(state.notices.root); i++)
        pass_on_notice(call, json_array_get(state.notices.root, i));
    call->result->failed |= state.notices.failed;
    json_decref(state.notices.root);
    return good;
}
