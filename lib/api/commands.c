/* The public calls for the command language. */
#include "command/help/help.h"
#include "command/play/computer.h"
#include "command/record/record.h"

assegai_result *assegai_run(assegai_context *context, const char *line, assegai_error *error)
{
    if (context && line)
        return run_typed(context, line, error);
    error_set(error, ASSEGAI_ERROR_INPUT, "The context and the line must not be NULL.");
    return NULL;
}

int assegai_run_stream(assegai_context *context, FILE *stream, const char *name, unsigned flags,
                       assegai_error *error)
{
    if (!context || !stream || flags & ~ASSEGAI_KEEP_GOING) {
        error_set(error, ASSEGAI_ERROR_INPUT,
                  "It needs a context, a stream, and only flags that it knows.");
        return -1;
    }
    return run_stream(context, stream, name, flags & ASSEGAI_KEEP_GOING, error) ? 0 : -1;
}

assegai_result *assegai_complete(assegai_context *context, const char *line, assegai_error *error)
{
    if (context && line)
        return run_handler(context, line, complete_line, (struct given){0}, error);
    error_set(error, ASSEGAI_ERROR_INPUT, "The context and the line must not be NULL.");
    return NULL;
}
