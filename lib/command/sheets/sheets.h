/* The commands that show the battle or the rules, and change nothing. */
#ifndef COMMAND_SHEETS_H
#define COMMAND_SHEETS_H

#include "command/command.h"
#include "command/layout.h"

handler_fn do_show, do_state, do_orders, do_forms, do_cards, do_chart, do_report, do_score,
    do_measure, do_map, do_reach;

/* For a unit that is away: when it arrives, or that it has left. */
struct phrase absence_text(const struct unit *unit);

/* One of the request's units, or its formation, which must have a place on the table. */
const struct unit *placed_party(struct call *call, int party);

/* How the battle is won, as events. */
void tell_of_terms(struct call *call, enum event_kind kind);
/* Each adds sentences to a list: those same terms; and what all are told, and then one side. */
void put_terms(struct call *call, json_t *list);
void put_briefings(struct call *call, json_t *list, int side);

/* What one side is told, or with NO_SIDE what all are; or "". */
const char *briefing_for(const struct battle *battle, int side);

/* The legal orders that belong to no unit, as `orders` lists them. */
void put_turn_orders(struct call *call, json_t *list);

/* The keys and tables of `score`, under a title that may be empty. */
void put_score(struct call *call, const char *title);

/* The keys of a map, as one side may know them. The game must have a table. */
bool put_map(struct call *call, json_t *to, int viewer, bool turn_ends);

/* Adds a table for each side, of the units that the marks of a map of the present stand for. */
void put_map_key(struct call *call, json_t *to, const json_t *map);

/* The list "maps", if there has been a table: the set-up, the ends of turns, and the present. */
bool put_past_maps(struct call *call);

/* The lists "story" and "turning_points", and a table of those. */
bool put_story(struct call *call);

#endif
