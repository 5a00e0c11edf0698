/* The public call for a host with several people at one battle. */
#include "command/call.h"
#include "words/side_names.h"
#include "words/values.h"

static bool find_seat(const assegai_context *context, enum assegai_role role, const char *side,
                      int *seat, assegai_error *error)
{
    *seat = role == ASSEGAI_SPECTATOR ? ONLOOKER : NO_SIDE;
    if (role == ASSEGAI_UMPIRE || role == ASSEGAI_SPECTATOR || role == ASSEGAI_SOLO)
        return true;
    if (role != ASSEGAI_PLAYER)
        return bad_input(
            error,
            "[unknown-role] A role is that of the umpire, a player, a spectator or a solo player.");
    if (!side)
        return bad_input(error, "[needs-side] A player needs a side.");
    return (*seat = side_meant(&context->battle->game, side)) ||
           bad_input(error,
                     "[unknown-side] No side is called `%.100s{word}`: take the seat of one that "
                     "the umpire's `show` lists.",
                     side);
}

static bool is_person(const char *player, assegai_error *error)
{
    const char *fault = *player ? name_fault(player) : NULL;
    return !fault ||
           bad_input(error, "[bad-player-name] That player's name %s: choose another.", fault);
}

int assegai_take_seat(assegai_context *context, enum assegai_role role, const char *side,
                      const char *player, assegai_error *error)
{
    int seat;
    player = player && role == ASSEGAI_PLAYER ? player : "";
    if (!is_given(context, error) || !find_seat(context, role, side, &seat, error) ||
        !is_person(player, error))
        return -1;
    context->seat = seat;
    context->solo = role == ASSEGAI_SOLO;
    copy_text(context->person, sizeof context->person, player);
    return 0;
}
