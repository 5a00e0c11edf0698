#include "command/dispatch.h"
#include "command/asking/asking.h"
#include "command/grammar/object.h"
#include "command/grammar/read.h"
#include "command/idle_words.h"
#include "command/own_words/own_words.h"
#include "command/paths.h"
#include "command/play/play.h"
#include "command/seat.h"
#include <stdlib.h>

static bool give_view(struct call *call)
{
    if (call->view_file) {
        const char *path = path_for(call, call->view_file);
        return path && save_view(call, call->view, path);
    }
    char *document = assegai_result_render(call->result, call->view, 0, call->error);
    if (document)
        put_text(call->result, call->root, "document", document);
    free(document);
    return document;
}

static bool run_orders(struct call *call)
{
    return run_for_each(call, call->command->run);
}

static bool run_command(struct call *call)
{
    if (call->previews)
        return run_preview(call);
    if (call->command->order)
        return run_or_wait(call, run_orders, NULL);
    return run_orders(call) && (!call->view || give_view(call));
}

/* A row that is wrongly flagged as a question still changes nothing for a seat. */
static bool answer(struct call *call)
{
    return run_command(call) &&
           (!call->seat || !(call->battle->draft.edits || call->noted) || may_command(call, false));
}

bool read_request(struct call *call)
{
    return is_object(call->line) ? read_object(call, call->line) : read_any_form(call);
}

/* Whether it is answered from the battle as it is known, even if the answer goes to a file. */
static bool asks(const struct call *call)
{
    return call->command->flags & ASKS || is_question(call);
}

/* Runs a request that has been read, if the seat may give it. */
static bool run_request(struct call *call)
{
    if (!call->command) {
        put_bool(call->result, call->root, "silent", true);
        return true;
    }
    if (!may_command(call, is_question(call)) ||
        !(asks(call) ? run_as_known(call, answer) : note_waiting(call) && run_command(call)))
        return false;
    note_idle_words(call);
    show_completions(call);
    return true;
}

/* A solo player's line is read among the units that he knows of, and then again among all if its
 * command turns out to be one that may name any. */
static bool read_for_viewer(struct call *call, handler_fn *read)
{
    const bool among_all = names_any_unit(call);
    const char *line = call->line;
    const bool good = read_as_known(call, read);
    if (among_all || !names_any_unit(call))
        return good;
    request_clear(&call->request);
    json_object_clear(call->root);
    call->command = NULL;
    call->line = line;
    buffer_clear(&call->plain);
    buffer_clear(&call->offer);
    return read(call);
}

/* A command that is not the seat's is refused as such, even if its words are wrong too. */
bool read_and_run(struct call *call, handler_fn *read)
{
    const bool good = read_for_viewer(call, read);
    if (call->object)
        call->line = buffer_text(&call->written);
    if (good)
        return run_request(call);
    if (call->command)
        (void)may_command(call, is_question(call));
    return false;
}

bool run_line(struct call *call)
{
    const bool good = read_and_run(call, read_request);
    if (is_object(call->line) || call->object || call->is_inside)
        return good;
    if (!good && (is_what_if(call) || call->follows_up))
        *call->context->what_if.action.text = '\0'; /* `roll it` must not mean an older one */
    if (!good)
        return call->error->code != ASSEGAI_ERROR_MEMORY && read_as_known(call, suggest_lines);
    if (call->plain.length)
        put_text(call->result, call->root, "plain", call->plain.data);
    remember_what_if(call);
    return true;
}

bool run_order(struct call *call, const struct order *order, const struct sides *delegated)
{
    struct request *request = &call->request;
    begin_request(call, command_for(call->context, order));
    request->order = *order;
    request->is_order = true;
    request->actors = order->actors;
    request->parties = order->units;
    for (int i = 0; i < order->units; i++)
        name_party(&request->party[i], unit_by_id(call->game, order->unit[i]));
    return run_or_wait(call, call->command->run, delegated);
}
