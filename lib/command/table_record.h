/* The table as data and in words, for replies and sheets. */
#ifndef COMMAND_TABLE_RECORD_H
#define COMMAND_TABLE_RECORD_H

#include "command/call.h"
#include "command/unit_record.h"

/* False, with the refusal, if the battle has no table. */
bool needs_table(struct call *call);

/* What a terrain does on a table, under the names of its fields. */
void put_table_traits(assegai_result *record, json_t *to, const struct terrain *terrain);

/* "width", "depth", "terrain", "objectives" and "wrecks", as one side may know them. */
void put_table_keys(assegai_result *record, json_t *to, const struct game *game, int viewer);

/* "at 36,10, facing north" */
struct phrase place_text(const struct box *place);

/* "circle 36,17 3", as `terrain` reads it. */
void write_outline(const struct piece *laid, struct buffer *out);
/* Its kind of terrain, or a label's own name. */
const char *piece_name(const struct table *table, int place);

/* Settles the places of the units that the draft has changed, or of all if it changed the ground.
 */
void settle_places(struct call *call);

/* Says which units the draft has moved, brought on, taken off or found. */
void tell_of_places(struct call *call);

#endif
