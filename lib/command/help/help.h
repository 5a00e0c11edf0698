/* What helps a player at the keyboard. */
#ifndef COMMAND_HELP_H
#define COMMAND_HELP_H

#include "command/command.h"

handler_fn do_help, do_brief;
/* Puts "words" and "start" in the result. */
void complete(const assegai_context *context, const char *line, assegai_result *result);

#endif
