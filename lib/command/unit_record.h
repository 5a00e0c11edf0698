/* A unit as data and in words, for replies, sheets and cards. */
#ifndef COMMAND_UNIT_RECORD_H
#define COMMAND_UNIT_RECORD_H

#include "base/record.h"
#include "rules/unit.h"

/* "x" and "y", in inches. */
void put_point_keys(assegai_result *record, json_t *to, struct point point);
/* Those, with "facing", "wide" and "deep". */
void put_box_keys(assegai_result *record, json_t *to, const struct box *box);

/* The keys of `show NAME`, into an object. */
void put_unit_keys(assegai_result *record, json_t *to, const struct rulebook *book,
                   const struct unit *unit);

/* The fields that `state` adds, as far as that side may know them. NO_SIDE knows all. */
void put_state_keys(assegai_result *record, json_t *to, const struct unit *unit, int viewer);

/* "2 revolver 10 breech-rifle, 1 gatling". */
struct phrase arms_text(const struct rulebook *book, const struct unit *unit, bool *failed);

/* Its traits and position, with commas between. */
struct phrase traits_text(const struct rulebook *book, const struct unit *unit);

/* Its formation, or what kind of machine it is. */
const char *stance_text(const struct unit *unit);

/* "hull 2 of 3, armour-class 2, pace 6". Empty for troops who never had a machine. */
struct phrase machine_text(const struct unit *unit);

/* "3 dead, 2 wounded, 15 left. Suppressed (1). Confident -> Steady." Empty if nothing changed. */
struct phrase change_text(const struct unit *before, const struct unit *after);

/* What to put on the table for its morale: a ring's colour and some figures, or NULL. */
const char *ring_of(const struct unit *unit);
const char *marker_of(const struct unit *unit);

#endif
