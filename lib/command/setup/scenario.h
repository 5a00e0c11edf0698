/* A scenario is a script of the commands that set a battle up. */
#ifndef COMMAND_SETUP_SCENARIO_H
#define COMMAND_SETUP_SCENARIO_H

#include "command/setup/shelf.h"

#define SCENARIO_EXTENSION ".scenario"

/* scenario_read.c: runs all its lines into the call's draft. The entry gets its `about`. */
bool read_scenario(const struct found *found, struct entry *entry);

/* scenario_write.c: the script that would set the battle up as it stands. */
bool write_scenario(struct call *call, struct buffer *out);

/* scenario_rules.c: the part of it that makes the rulebook what it is. */
bool write_rulebook(const struct rulebook *book, struct buffer *out, assegai_error *error);

#endif
