/* The terms of a battle in words, and as keys. */
#ifndef COMMAND_SHEETS_TERMS_TEXT_H
#define COMMAND_SHEETS_TERMS_TEXT_H

#include "command/command.h"

/* One stake, as an event about any unit that it names. */
void tell_of_stake(struct call *call, const struct stake *stake, enum event_kind kind);

/* How the battle is won, less the points for units that the viewer does not know of. */
void tell_terms_to(struct call *call, enum event_kind kind, int viewer);

/* Adds those same sentences to a list, for a side's handout. They have no command in them. */
void put_terms_for(struct call *call, json_t *list, int side);

/* "points", "aims" and "objectives", as the viewer may know them. */
void put_terms_keys(struct call *call, json_t *to, int viewer);

/* While `turn` waits to hear who holds an objective, adds each answer to a list of legal orders,
 * and to a table of them unless that is NULL. */
void put_answers(struct call *call, json_t *list, json_t *table);

#endif
