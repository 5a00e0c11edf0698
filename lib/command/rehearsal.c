#include "command/rehearsal.h"
#include "command/dispatch.h"
#include "command/seat.h"

/* It always fails, so that nothing of it is kept. */
static bool rehearse_known(struct call *call)
{
    bool *obeyed = call->given.data;
    call->source.generator = call->battle->veil->generator;
    call->source.ask = NULL;
    call->rehearsal = true;
    *obeyed = (game_reserve(call->game, MAX_UNITS, 0) || no_memory(call->error)) && run_line(call);
    return false;
}

static bool rehearse(struct call *call)
{
    return run_veiled(call, rehearse_known, call->given.data);
}

void veil_refusal(assegai_context *context, const char *line, assegai_error *error)
{
    bool obeyed = false, secrets = false;
    assegai_error known = {0};
    EACH_UNIT (&context->battle->game, unit)
        secrets |= is_secret(&context->battle->game, unit, context->seat);
    if (!secrets || error->code != ASSEGAI_ERROR_REFUSED || breaks_rule(error, "seat") ||
        breaks_rule(error, "history"))
        return;
    run_handler(context, line, rehearse, (struct given){.data = &obeyed}, &known);
    if (obeyed)
        (void)refuse(
            error, "hidden",
            "Something that you cannot see prevents that: try another order, or ask the umpire.");
    else
        *error = known;
}
