/* Whom a command is for: what he may ask for, and the battle as he knows it. */
#ifndef COMMAND_SEAT_H
#define COMMAND_SEAT_H

#include "command/command.h"

#define not_his(error, ...) refuse(error, "seat", __VA_ARGS__)

/* Whether the call's request can change nothing. */
bool is_question(const struct call *call);

/* False, with the refusal, unless the seat may give the call's command. */
bool may_command(struct call *call, bool question);

/* Runs a handler with the call pointing at the battle as the viewer knows it, which for the umpire
 * is the real one. Its events are for the viewer alone. The units that it
 * names in the request are afterwards the real ones. */
bool run_as_known(struct call *call, handler_fn *handler);

/* Whether a solo player, as the battle now stands, would see what was kept from him. */
bool would_show_secrets(const struct call *call);
/* After a command, which may have changed who plays which side. False if he thinks better of it. */
bool renew_viewer(struct call *call);

/* Whether the call's command may name even a secret unit. A solo player's may if it is forced, or
 * if it is the umpire's or sets the battle up. */
static inline bool names_any_unit(const struct call *call)
{
    const unsigned flags = call->command ? call->command->flags : ASKS;
    const bool sets_up = !(flags & (ASKS | PLAYS)) || (flags & SETS_UP && !call->previews);
    return !call->seat && (!viewer_of(call) || call->by_computer || sets_up);
}

/* Runs a handler that reads words, among the names that the command may use. */
bool read_as_known(struct call *call, handler_fn *handler);

/* Whether its orders have brought to light a unit that it could not have named. The command must
 * then stand: to drop it would be to scout for nothing. */
bool has_scouted(const struct call *call);

/* Whose view a sheet is to give: that of the side that was named, or else the viewer's. False, with
 * the refusal, if a viewer has named another side. */
bool choose_viewer(struct call *call, int named, int *viewer);

#endif
