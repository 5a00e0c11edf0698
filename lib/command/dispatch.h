/* From a line to the handler of the command that it names. */
#ifndef COMMAND_DISPATCH_H
#define COMMAND_DISPATCH_H

#include "command/command.h"

/* table.c: a context is given the table, so that no handler need depend on it. It ends in an empty
 * row. */
extern const struct command commands[];

handler_fn run_line, do_force;

/* Each finds the call's command. The first takes the next word, and may fail. The second is true
 * only for a line whose text is free, which it puts in `given`. */
handler_fn take_command, take_raw_command;

#endif
