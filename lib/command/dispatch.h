/* From a line, or a request that has been made some other way, to its command's handler. */
#ifndef COMMAND_DISPATCH_H
#define COMMAND_DISPATCH_H

#include "command/command.h"

/* table.c: a context is given the table, so that no handler need depend on it. It ends in an empty
 * row. */
extern const struct command commands[];

/* Reads the call's line, as words or as a JSON object, into its request. */
handler_fn read_request;
/* Reads a request with that handler, as the seat knows the battle, and then runs it. */
bool read_and_run(struct call *call, handler_fn *read);
handler_fn run_line;

/* inspect.c: says what the call's line would do, without running it */
handler_fn inspect_line;

/* Runs an order that needs no reading. The call's line is for the log, and to run it again if it
 * must wait. The sides that are `delegated`, if any, are asked nothing. */
bool run_order(struct call *call, const struct order *order, const struct sides *delegated);

#endif
