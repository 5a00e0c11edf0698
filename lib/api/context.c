/* The public calls on a context. */
#include "command/command.h"
#include "command/dispatch.h"
#include "command/status.h"
#include "host/journal.h"
#include "host/system.h"
#include "period/script.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *assegai_version(void)
{
    return ASSEGAI_VERSION;
}

assegai_context *assegai_new(assegai_error *error)
{
    uint64_t seed;
    if (!system_seed(&seed, error))
        return NULL;
    assegai_context *context = calloc(1, sizeof *context);
    if (!(context ? (context->battle = colonial_battle(error)) != NULL : no_memory(error))) {
        free(context);
        return NULL;
    }
    context->commands = commands;
    context->run_line = run_line;
    context->battle->generator = generator_seeded(seed, PLAY_STREAM);
    return context;
}

void assegai_free(assegai_context *context)
{
    if (!context)
        return;
    journal_close(context->journal);
    battle_free(context->battle);
    battle_free(context->house_rules);
    free(context->data_folder);
    free(context);
}

int assegai_seed(assegai_context *context, uint64_t seed, assegai_error *error)
{
    assegai_result *result = assegai_run(context, phrase("seed %" PRIu64, seed).text, error);
    const int status = result ? 0 : -1;
    assegai_result_free(result);
    return status;
}

void assegai_allow_files(assegai_context *context, int allow)
{
    context->files_allowed = allow;
}

int assegai_data_folder(assegai_context *context, const char *path, assegai_error *error)
{
    struct buffer folder = {0};
    char *kept = NULL;
    if (path && *path) {
        buffer_printf(&folder, "%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/");
        if (!(kept = buffer_take(&folder, error)))
            return -1;
    }
    free(context->data_folder);
    context->data_folder = kept;
    return 0;
}

void assegai_guard_unsaved(assegai_context *context, int guard)
{
    context->guards_unsaved = guard;
}

void assegai_on_die(assegai_context *context, assegai_die_fn *callback, void *data)
{
    context->on_die = callback;
    context->die_data = data;
    context->asking = callback;
}

void assegai_on_progress(assegai_context *context, assegai_progress_fn *callback, void *data)
{
    context->on_progress = callback;
    context->progress_data = data;
}

void assegai_on_confirm(assegai_context *context, assegai_confirm_fn *callback, void *data)
{
    context->on_confirm = callback;
    context->confirm_data = data;
}

void assegai_on_reply(assegai_context *context, assegai_reply_fn *callback, void *data)
{
    context->on_reply = callback;
    context->reply_data = data;
}

assegai_result *assegai_battle_status(const assegai_context *context, assegai_error *error)
{
    assegai_result *result = is_given(context, error) ? result_new(error) : NULL;
    if (!result)
        return NULL;
    put_bool(result, result->root, "unsaved", has_unsaved_battle(context));
    put_int(result, result->root, "turn", context->battle->game.turn.number);
    struct game known = {0};
    const int viewer = viewer_in(context);
    if (viewer && !game_known_to(&known, &context->battle->game, viewer))
        result->failed = true;
    put_text(result, result->root, "prompt",
             turn_label(viewer ? &known : &context->battle->game).text);
    game_free(&known);
    return result_checked(result, error);
}
