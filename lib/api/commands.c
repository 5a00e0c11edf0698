/* The public calls for the command language. */
#include "command/dispatch.h"
#include "command/help/help.h"
#include "command/play/computer.h"
#include "command/record/record.h"

assegai_result *assegai_run(assegai_context *context, const char *line, assegai_error *error)
{
    return is_given(context, error) && is_given(line, error) ? run_typed(context, line, error)
                                                             : NULL;
}

int assegai_run_stream(assegai_context *context, FILE *stream, const char *name, unsigned flags,
                       assegai_error *error)
{
    const bool good = is_given(context, error) && is_given(stream, error) &&
                      (!(flags & ~ASSEGAI_KEEP_GOING) ||
                       bad_input(error, "[unknown-flag] The only flag is ASSEGAI_KEEP_GOING.")) &&
                      run_stream(context, stream, name, flags & ASSEGAI_KEEP_GOING, error);
    return good ? 0 : -1;
}

static assegai_result *look_at(assegai_context *context, const char *line, handler_fn *handler,
                               assegai_error *error)
{
    if (!is_given(context, error) || !is_given(line, error))
        return NULL;
    return run_handler(context, line, handler, (struct given){0}, error);
}

assegai_result *assegai_complete(assegai_context *context, const char *line, assegai_error *error)
{
    return look_at(context, line, complete_line, error);
}

assegai_result *assegai_inspect(assegai_context *context, const char *line, assegai_error *error)
{
    return look_at(context, line, inspect_line, error);
}
