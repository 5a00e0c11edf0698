/* Running one line inside another command, with its draft, its dice and its steps. */
#ifndef COMMAND_ASKING_INSIDE_H
#define COMMAND_ASKING_INSIDE_H

#include "command/asking/asks.h"

/* The line is read and allowed as the giver's. What the outer call's viewer may know of its reply
 * is added to `reply`, unless that is NULL; its sentences go in the outer call's own. */
bool run_inside(struct call *outer, const char *line, const struct giver *giver, json_t *reply);

/* Runs a waiting order as far as its question, and leaves the battle as it was. The caller frees
 * the result, which is NULL if there is no memory. `steps` is given the steps so far. */
struct asks *rehearse(const struct call *call, const struct waiting *waiting,
                      assegai_result *steps);

#endif
