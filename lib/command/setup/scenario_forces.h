/* The lines of a scenario that make its units and formations, and give them to players. */
#ifndef COMMAND_SCENARIO_FORCES_H
#define COMMAND_SCENARIO_FORCES_H

#include "command/command.h"

/* A name as a scenario must write it. */
struct phrase plain_name(const struct call *call, const char *name);
#define NAMED(name) (plain_name(call, name).text)

/* Whether it is still in the battle. */
bool remains(const struct game *game, const struct unit *unit);
/* Whether it has a place of its own. The last part of a formation stands for itself. */
bool stands_apart(const struct game *game, const struct unit *unit);

bool write_units(struct call *call, struct buffer *out);
void write_players(const struct call *call, struct buffer *out);

#endif
