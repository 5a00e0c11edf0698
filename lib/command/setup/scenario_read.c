/* Running the lines of a scenario as the parts of one command. */
#include "base/utf8.h"
#include "command/dispatch.h"
#include "command/grammar/free_text.h"
#include "command/setup/setup.h"
#include "period/script_lines.h"

#define MOST_EDITS 50000 /* one line may change every unit */
#define MOST_NOTICES 10

struct reading_state {
    struct call *call;
    struct script_lines lines;
    bool briefs;            /* this pass is for the briefings alone */
    assegai_result notices; /* whose root is a list */
};

static bool read_part_line(struct call *call)
{
    const bool good = read_request(call);
    const struct command *command = call->command;
    if (!command || is_prefix(command) || (command->flags & SETS_UP && !call->previews))
        return good;
    return bad_input(call->error,
                     "[not-in-scenario] `%s`{command} does not belong in a scenario, which only "
                     "sets a battle up: take it "
                     "out. `man assegai-scenario` lists the commands that do.",
                     call->previews ? "preview" : command->name);
}

static bool run_part_line(struct call *call)
{
    return read_and_run(call, read_part_line);
}

static bool take_line(void *data, const char *line, assegai_error *error)
{
    struct reading_state *state = data;
    const char *text;
    const struct command *command = free_text_command(state->call, line, &text);
    if ((command && command->flags & SETS_UP) != state->briefs)
        return true;
    assegai_result *reply = run_within(state->call, line, run_part_line);
    if (!reply)
        return false;
    const json_t *notices = json_object_get(reply->root, "notices");
    for (size_t i = 0; i < json_array_size(notices); i++) {
        struct phrase notice = phrase("Line %d: %s", state->lines.number, text_at(notices, i));
        utf8_scrub(notice.text);
        put_text(&state->notices, state->notices.root, NULL, notice.text);
    }
    assegai_result_free(reply);
    return state->call->battle->draft.edits <= MOST_EDITS ||
           over_limit(error, "[too-many-changes] A scenario may make 50,000 changes, counting each "
                             "unit of a line.");
}

static bool gives_away(const struct game *game, const char *text)
{
    EACH_UNIT (game, unit)
        for (const char *at = text; *at && (has(unit, T_HIDDEN) || unit->away > 0); at++)
            if ((at == text || strchr(" `", at[-1])) && utf8_after_prefix(at, unit->name))
                return true;
    return false;
}

/* A line that was not read as its author meant has only its notice to show for it. */
static void pass_on_notices(struct call *call, const json_t *notices)
{
    for (size_t i = 0; i < json_array_size(notices) && i < MOST_NOTICES; i++)
        if (!gives_away(call->game, text_at(notices, i)))
            add_notice(call, "%s", text_at(notices, i));
}

/* Briefings come last: before a side had units, its own would be taken for everybody's. */
bool read_scenario(const struct found *found, struct entry *entry)
{
    struct call *call = found->call;
    const char *outer = call->context->script_name;
    struct reading_state state = {
        call, {"scenario", found->path.data, call->result, entry}, false, {json_array()}};
    call->context->script_name = found->path.data;
    bool good = each_line(&state.lines, found->stream, take_line, &state, call->error);
    rewind(found->stream);
    state.briefs = true;
    state.lines.reply = NULL;
    good = good && each_line(&state.lines, found->stream, take_line, &state, call->error);
    call->context->script_name = outer;
    if (!found->built_in)
        pass_on_notices(call, state.notices.root);
    call->result->failed |= state.notices.failed;
    json_decref(state.notices.root);
    return good;
}
