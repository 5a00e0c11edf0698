/* What is now due or allowed, in a line. */
#ifndef COMMAND_STATUS_H
#define COMMAND_STATUS_H

#include "game/turn.h"

/* Whose go or phase it is, short enough for a prompt. Empty before the first turn. */
struct phrase turn_label(const struct battle *battle);

/* What one unit must do, or may only do; or nothing. */
struct phrase duty_of(const struct unit *unit);

/* The turn, and the first duty among the units that the draft has touched. */
struct phrase what_is_next(const struct battle *battle);

#endif
