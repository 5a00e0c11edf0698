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
    if (!context || !line) {
        error_set(error, ASSEGAI_ERROR_INPUT, "The context and the line must not be NULL.");
        return NULL;
    }
    assegai_result *result = result_new(error);
    if (!result)
        return NULL;
    struct veil veil;
    result->failed = context->seat && !draw_veil(context->battle, context->seat, &veil);
    if (!result->failed)
        complete(context, line, result);
    if (context->battle->veil)
        lift_veil(context->battle);
    return result_checked(result, error);
}
