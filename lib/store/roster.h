/* Units as the rows of a spreadsheet. */
#ifndef STORE_ROSTER_H
#define STORE_ROSTER_H

#include "base/record.h"
#include "game/forces.h"
#include "history/battle.h"

/* As many items as there is room for, and then "and more". */
struct short_list {
    char text[sizeof(struct phrase)];
    bool is_full;
};

/* What a roster held besides its units, for the player to be told. Starts zeroed. */
struct roster_notes {
    assegai_result *reply; /* if not NULL, it is told of words that were cut short */
    struct short_list columns, rows, cells; /* those that were passed over */
    struct short_list copied;               /* cells whose `x3` was taken to count units */
    struct short_list sideless;             /* rows with no side, if others have one */
    bool titled, windows_1252;
};

/* Puts each unit in the draft. The bytes are turned into text where they are. */
bool read_roster(struct buffer *bytes, const char *name, struct battle *battle,
                 struct roster_notes *notes, assegai_error *error);

/* Adds the units to a record as a table. `survivors` are ready for the next game: the wounded are
 * back in the ranks, and nothing is left of where or how they stood. Returns how many, or -1
 * if one could not be read back. */
int tabulate_roster(assegai_result *record, const struct battle *battle, bool survivors,
                    assegai_error *error);

#endif
