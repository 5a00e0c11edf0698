/* A refusal that gives no secret away. */
#ifndef COMMAND_REHEARSAL_H
#define COMMAND_REHEARSAL_H

#include "command/call.h"

/* The rules see every unit, and may name any in a refusal. This tries a line that has failed again,
 * among only those that the seat knows of, and gives that refusal instead. */
void veil_refusal(assegai_context *context, const char *line, assegai_error *error);

#endif
