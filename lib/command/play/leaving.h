/* Ways in which a player leaves the field that are no move on a table. */
#ifndef COMMAND_PLAY_LEAVING_H
#define COMMAND_PLAY_LEAVING_H

#include "command/command.h"

handler_fn do_concede;

/* The players' word that a unit with no place on a table has crossed its side's edge. */
bool report_escape(struct call *call, const struct unit *unit);

#endif
