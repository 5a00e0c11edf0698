#include "command/seat.h"
#include <string.h>

/* A page, or a forecast's trial, may go to a file. */
bool is_question(const struct call *call)
{
    const struct request *request = &call->request;
    const unsigned flags = call->command->flags;
    const bool writes =
        !are_files_barred(call->context) && (call->view_file || said(request, "file"));
    const bool names_one =
        request->values == 1 && is_listed(request->value->key, "name side player umpire");
    if (call->previews || flags & ASKS)
        return !writes;
    return !writes &&
           ((flags & (LISTS | LISTS_ONE) && !request->values) || (flags & LISTS_ONE && names_one));
}

bool may_command(struct call *call, bool question)
{
    const struct command *command = call->command;
    if (call->seat && call->play.forced)
        return not_his(call->error,
                       "[umpires-command] Only the umpire may use `force`{command}: ask him.");
    if (!call->seat || question)
        return true;
    if (command->flags & PLAYS && call->seat != ONLOOKER)
        return strlen(call->line) <= LONGEST_ORDER ||
               over_limit(call->error,
                          "[order-too-long] A player's order may have at most %d{limit} bytes.",
                          LONGEST_ORDER);
    if (command->flags & PLAYS)
        return not_his(call->error,
                       "[spectator-only-watches] A spectator only watches: take a side's seat to "
                       "use `%s{command}`.",
                       command->name);
    if (command->flags & (LISTS | LISTS_ONE))
        return not_his(call->error,
                       "[umpire-changes-that] Only the umpire may change that: ask him. "
                       "`%s{command}` alone shows how it stands.",
                       command->name);
    return not_his(call->error, "[umpires-command] Only the umpire may use `%s{command}`: ask him.",
                   command->name);
}

int viewer_in(const assegai_context *context)
{
    const struct game *game = &context->battle->game;
    bool any_computer = false;
    int human = NO_SIDE, humans = 0;
    if (!context->solo)
        return context->seat;
    EACH_UNIT (game, unit)
        any_computer |= unit->computer;
    const struct sides sides = any_computer ? sides_of(game) : (struct sides){0};
    for (int i = 0; i < sides.count; i++) {
        if (computer_of(game, sides.side[i]))
            continue;
        human = sides.side[i];
        humans++;
    }
    return humans == 1 && sides.count > 1 ? human : NO_SIDE;
}

bool would_show_secrets(const struct call *call)
{
    if (!viewer_of(call) || viewer_in(call->context) == call->viewer)
        return false;
    EACH_UNIT (call->game, unit)
        if (is_secret(call->game, unit, viewer_of(call)))
            return true;
    return false;
}

/* A misspelt side is enough to make a second one that people play. */
bool renew_viewer(struct call *call)
{
    const bool by_the_way =
        call->battle->draft.edits && strcmp(call->command->name, "computer") != 0;
    if (by_the_way && would_show_secrets(call)) {
        if (!confirm(call, "That ends solo play, and shows you the computer's secrets. Go on?"))
            return false;
        add_late_notice(call->result,
                        "[ends-solo-play] People no longer play just one side, so replies will "
                        "show the computer's secrets: `undo`{cure} goes back.");
        return true;
    }
    call->viewer = viewer_in(call->context);
    return true;
}

static void turn_to(struct call *call, struct battle *battle)
{
    call->battle = battle;
    call->game = &battle->game;
    find_parties(&call->request, call->game);
}

static bool run_on_copy(struct call *call, handler_fn *handler)
{
    struct battle *real = call->battle;
    const struct generator generator = call->source.generator;
    if (!battle_known_to(&call->known, real, viewer_of(call)))
        return no_memory(call->error);
    /* The dice are no secret from a solo player, who may `seed` them. */
    if (!call->context->seat)
        call->known->generator = generator;
    turn_to(call, call->known);
    call->source.generator = call->known->generator;
    const bool good = handler(call);
    real->game.no_memory |= call->game->no_memory;
    turn_to(call, real);
    call->source.generator = generator;
    return good;
}

bool run_as_known(struct call *call, handler_fn *handler)
{
    if (call->is_as_known)
        return handler(call);
    call->is_as_known = true;
    const bool good = viewer_of(call) ? run_on_copy(call, handler) : handler(call);
    call->is_as_known = false;
    return good;
}

bool read_as_known(struct call *call, handler_fn *handler)
{
    return names_any_unit(call) ? handler(call) : run_as_known(call, handler);
}

bool has_scouted(const struct call *call)
{
    return !names_any_unit(call) && reveals_secret(&call->battle->draft, viewer_of(call));
}

bool choose_viewer(struct call *call, int named, int *viewer)
{
    const char *name = side_name(call->game, named);
    *viewer = viewer_of(call) ? viewer_of(call) : named;
    if (!named || named == *viewer)
        return true;
    if (!call->seat)
        return refuse(call->error, "opponent",
                      "[computers-eyes] The computer plays %s{side}, whose view is its secret: put "
                      "`force` first to look.",
                      name);
    return not_his(
        call->error,
        "[another-sides-eyes] That is for the eyes of %s{side} alone: leave out the side.", name);
}
