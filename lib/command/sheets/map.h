/* Maps as data, for `map`, `cards` and `report`. */
#ifndef COMMAND_MAP_H
#define COMMAND_MAP_H

#include "command/call.h"

/* The keys of a map, as one side may know them. The game must have a table. */
bool put_map(struct call *call, json_t *to, int viewer);

/* Adds a table for each side, of the units that the marks of a map of the present stand for. */
void put_map_key(struct call *call, json_t *to, const json_t *map);

/* The list "maps", if there has been a table: the set-up, the ends of turns, and the present. */
bool put_past_maps(struct call *call);

#endif
