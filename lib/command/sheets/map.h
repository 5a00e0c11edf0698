/* Maps as data, for `map`, `cards` and `report`. */
#ifndef COMMAND_MAP_H
#define COMMAND_MAP_H

#include "command/call.h"

/* The keys of a map, as one side may know them. The game must have a table. */
bool put_map(struct call *call, json_t *to, int viewer);

/* "arrives on turn 3", "left the table" or "destroyed". Empty for a unit that is in the fight. */
struct phrase absence_text(const struct game *game, const struct unit *unit);

#endif
