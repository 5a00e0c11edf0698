/* The beginning and end of a call. */
#include "command/seat.h"
#include <stdlib.h>

struct call *begin_call(assegai_context *context, const char *line, assegai_error *error)
{
    struct call *call = calloc(1, sizeof *call);
    assegai_result *result = call ? result_new(error) : NULL;
    if (!result) {
        free(call);
        return NULL;
    }
    call->context = context;
    call->battle = context->battle;
    call->game = &context->battle->game;
    call->side = side_due(call->game);
    call->line = line;
    call->error = call->words.error = error;
    call->result = result;
    call->root = result->root;
    call->old_cursor = -1;
    call->source.generator = context->battle->generator;
    call->source.ask = context->asking ? ask_player : NULL;
    call->source.owns = context->seat ? is_seats_die : NULL;
    call->source.ask_data = call;
    call->seat = context->seat;
    call->viewer = viewer_in(context);
    call->play =
        (struct play){&context->battle->book, &call->source, &call->steps, error, false, false};
    return call;
}

assegai_result *end_call(struct call *call, bool good)
{
    assegai_result *result = good ? call->result : NULL;
    if (!good)
        assegai_result_free(call->result);
    request_free(&call->request);
    steps_free(&call->steps);
    free(call->typed);
    for (int i = 0; i < call->text_count; i++)
        tokens_free(&call->texts[i]);
    free(call->texts);
    json_decref(call->object);
    buffer_free(&call->written);
    buffer_free(&call->piece);
    buffer_free(&call->plain);
    buffer_free(&call->offer);
    known_battle_free(call->known);
    buffer_free(&call->path);
    buffer_free(&call->resumed);
    free(call);
    return result;
}
