/* What helps a player at the keyboard. */
#ifndef COMMAND_HELP_H
#define COMMAND_HELP_H

#include "command/command.h"

handler_fn do_help, do_brief;
/* The words that could finish the call's line: "words" and "start". */
handler_fn complete_line;

#endif
