/* Units as the rows of a spreadsheet. */
#ifndef STORE_ROSTER_H
#define STORE_ROSTER_H

#include "base/record.h"
#include "battle/battle.h"

/* Puts each unit in the draft. The names of columns that mean nothing are added to `ignored`. */
bool read_roster(const char *bytes, size_t size, const char *name, struct battle *battle,
                 struct phrase *ignored, assegai_error *error);

/* Adds the units to a record as a table. `survivors` are ready for the next game: the wounded are
 * back in the ranks, and nothing is left of where or how they stood. Returns how many. */
int tabulate_roster(assegai_result *record, const struct battle *battle, bool survivors);

#endif
