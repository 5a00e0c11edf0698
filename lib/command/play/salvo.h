/* An order to a joined formation to fire, as one order for each of its parts that bears. */
#ifndef COMMAND_PLAY_SALVO_H
#define COMMAND_PLAY_SALVO_H

#include "command/command.h"

static inline bool is_salvo(const struct command *command, const struct unit *unit)
{
    return is_fire(command->order) && unit && has(unit, T_GROUP);
}

/* Runs the request's handler for each such part. */
bool run_salvo(struct call *call, handler_fn *run, const struct unit *whole,
               const struct options *options);

#endif
