/* Running a stream of commands: a pipe, a script, or `source` within either. */
#include "command/paths.h"
#include "command/play/computer.h"
#include "command/record/record.h"
#include "period/script_lines.h"
#include <errno.h>
#include <sys/stat.h>

#define DEEPEST_SCRIPT 16
#define MOST_SOURCED 1000 /* by one script and all that it runs, which could otherwise multiply */

struct script {
    struct script *outer;
    const char *name;
    FILE *stream;
    int depth, sourced;
    bool quit;
    bool told;   /* that it is read as Windows-1252 */
    bool placed; /* the failure in hand already says in which script it arose */
};

static bool is_running(const struct script *script, FILE *stream)
{
    struct stat ours, theirs;
    if (fstat(fileno(stream), &ours) != 0 || !S_ISREG(ours.st_mode))
        return false;
    for (; script; script = script->outer)
        if (fstat(fileno(script->stream), &theirs) == 0 && ours.st_dev == theirs.st_dev &&
            ours.st_ino == theirs.st_ino)
            return true;
    return false;
}

/* A script tells of its encoding once. In a pipe each line stands alone. */
static assegai_result *run_next(assegai_context *context, struct script *script,
                                struct lines *lines, enum line_status status, assegai_error *error)
{
    bool windows = false;
    if (!decode_line(lines, status, &windows, error))
        return NULL;
    assegai_result *result = run_typed(context, buffer_text(&lines->text), error);
    if (!result || !windows || script->told || true_in(result->root, "silent"))
        return result;
    add_late_notice(result, "[windows-1252] %.200s{file} " READ_AS_WINDOWS_1252,
                    script->name ? script->name : "This line");
    script->told = script->name && !result->failed;
    result->failed = false; /* the command is done, and its reply is whole without this */
    return result;
}

static bool reply(assegai_context *context, const assegai_result *result,
                  const assegai_error *failure, assegai_error *error)
{
    return !context->on_reply || !context->on_reply(context->reply_data, result, failure) ||
           fail(error, ASSEGAI_ERROR_CANCELLED, "[stopped] Stopped.");
}

static bool run_lines(assegai_context *context, struct script *script, struct lines *lines,
                      bool keep_going, assegai_error *error)
{
    while (!script->quit) {
        const enum line_status status = lines_next(lines);
        if (status == LINE_NONE)
            break;
        if (status == LINE_FAILED)
            return errno == ENOMEM
                       ? no_memory(error)
                       : fail_file(error, errno, "read", script->name ? script->name : "the input");
        script->placed = false;
        script->sourced = script->name ? script->sourced : 0;
        assegai_result *result = run_next(context, script, lines, status, error);
        if (result) {
            script->quit = true_in(result->root, "quit");
            const bool going =
                true_in(result->root, "silent") || reply(context, result, NULL, error);
            assegai_result_free(result);
            if (!going)
                return false;
            continue;
        }
        if (script->name && !script->placed) {
            error_prefix(error, "%.200s, line %d", script->name, lines->number);
            error->line = lines->number;
            script->placed = true;
        }
        if (!keep_going || !reply(context, NULL, error, error))
            return false;
        if (status == LINE_TOO_LONG)
            lines_skip(lines);
    }
    return true;
}

static bool run_script(assegai_context *context, struct script *script, bool keep_going,
                       assegai_error *error)
{
    struct lines lines = lines_of(script->stream);
    struct script *outer = script->outer = context->script;
    assegai_error failure = {0};
    script->depth = outer ? outer->depth + 1 : 1;
    script->sourced = outer ? outer->sourced + 1 : 0;
    if (is_running(outer, script->stream))
        return over_limit(error,
                          "[script-sources-itself] %.200s{file} is running already: a script "
                          "cannot source itself.",
                          script->name);
    if (script->depth > DEEPEST_SCRIPT || script->sourced > MOST_SOURCED)
        return over_limit(
            error, "[scripts-too-deep] Scripts may go %d{limit} deep, and source %d others in all.",
            DEEPEST_SCRIPT, MOST_SOURCED);
    context->script = script;
    context->script_name = script->name;
    const bool good = run_lines(context, script, &lines, keep_going, &failure);
    context->script = outer;
    context->script_name = outer ? outer->name : NULL;
    if (outer) {
        outer->sourced = script->sourced;
        outer->placed = script->placed;
    }
    if (!good && error)
        *error = failure;
    buffer_free(&lines.text);
    return good;
}

bool run_stream(assegai_context *context, FILE *stream, const char *name, bool keep_going,
                assegai_error *error)
{
    return run_script(context, &(struct script){.name = name, .stream = stream}, keep_going, error);
}

/* Each line is a command of its own, with its own reply, so `source` itself has none. */
bool do_source(struct call *call)
{
    const char *path = path_said(call);
    struct buffer found = {0};
    struct script script = {0};
    if (path)
        script.stream = open_input(call, path, true, &found);
    script.name = found.data;
    const bool good = script.stream && run_script(call->context, &script, false, call->error);
    if (script.stream)
        fclose(script.stream);
    buffer_free(&found);
    call->battle = call->context->battle;
    call->game = &call->battle->game;
    call->source.generator = call->battle->generator;
    put_bool(call->result, call->root, "silent", true);
    if (script.quit)
        put_bool(call->result, call->root, "quit", true);
    return good;
}

bool do_quit(struct call *call)
{
    put_bool(call->result, call->root, "quit", true);
    return true;
}
