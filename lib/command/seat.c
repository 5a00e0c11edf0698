#include "command/seat.h"
#include <string.h>

/* Each line of the log is searched for secrets whenever another seat reads it. */
#define LONGEST_ORDER 1024

/* A page, or a forecast's trial, may go to a file. */
bool is_question(const struct call *call)
{
    const struct request *request = &call->request;
    const unsigned flags = call->command->flags;
    const bool writes =
        !are_files_barred(call->context) && (call->view_file || said(request, "file"));
    const bool names_one = request->values == 1 && (said(request, "name") || said(request, "side"));
    if (call->previews || flags & ASKS)
        return !writes;
    return !writes &&
           ((flags & (LISTS | LISTS_ONE) && !request->values) || (flags & LISTS_ONE && names_one));
}

bool may_command(struct call *call, bool question)
{
    const struct command *command = call->command;
    if (call->seat && call->play.forced)
        return not_his(call->error, "Only the umpire may use `force`: ask him.");
    if (!call->seat || question)
        return true;
    if (command->flags & PLAYS && call->seat != ONLOOKER)
        return strlen(call->line) <= LONGEST_ORDER ||
               over_limit(call->error, "A player's order may have at most %d bytes.",
                          LONGEST_ORDER);
    if (command->flags & PLAYS)
        return not_his(call->error, "A spectator only watches: take a side's seat to use `%s`.",
                       command->name);
    if (command->flags & (LISTS | LISTS_ONE))
        return not_his(call->error,
                       "Only the umpire may change that: ask him. `%s` alone shows how it stands.",
                       command->name);
    return not_his(call->error, "Only the umpire may use `%s`: ask him.", command->name);
}

static bool run_with(struct call *call, handler_fn *handler, void *data)
{
    void *outer = call->given.data;
    call->given.data = data;
    const bool good = handler(call);
    call->given.data = outer;
    return good;
}

static void turn_to(struct call *call, struct battle *battle)
{
    call->battle = battle;
    call->game = &battle->game;
    find_parties(&call->request, call->game);
}

bool run_as_known(struct call *call, handler_fn *handler, void *data)
{
    struct battle *real = call->battle;
    const struct generator generator = call->source.generator;
    if (!viewer_of(call) || call->game->viewer)
        return run_with(call, handler, data);
    if (!battle_known_to(&call->known, real, viewer_of(call)))
        return no_memory(call->error);
    turn_to(call, call->known);
    call->source.generator = call->known->generator;
    const bool good = run_with(call, handler, data);
    real->game.no_memory |= call->game->no_memory;
    turn_to(call, real);
    call->source.generator = generator;
    return good;
}

bool read_as_known(struct call *call, handler_fn *handler, void *data)
{
    return (call->seat ? run_as_known : run_with)(call, handler, data);
}

bool choose_viewer(struct call *call, int named, int *viewer)
{
    *viewer = call->seat ? call->seat : named;
    return !named || named == *viewer ||
           not_his(call->error, "That is for the eyes of %s alone: leave out the side.",
                   side_name(call->game, named));
}
