/* The commands that make and change units, and house rules. */
#ifndef COMMAND_SETUP_H
#define COMMAND_SETUP_H

#include "command/command.h"
#include "command/setup/shelf.h"
#include "command/sheets/quick_reference.h"
#include "period/definer.h"

/* units.c, players.c, rename.c */
handler_fn do_unit, do_set, do_remove, do_casualties, do_player, do_rename;
/* house_rules.c, house_words.c */
handler_fn do_rule, do_weapon, do_template, do_phrase, do_ability, do_pace;
/* The one word that names what is to be listed, defined or read; or NULL. */
const struct token *name_said(const struct call *call);
/* Gives the request's definition to lib/period, as the player's own. */
bool define_typed(struct call *call, define_fn *define, struct definer *definer);
/* Charts the word of that kind that the request names, or all of them, after any definition. */
bool list_or_define(struct call *call, enum word_kind kind, define_fn *define, chart_fn *chart);
/* periods.c, scenarios.c */
handler_fn do_period, do_scenario;
extern const struct shelf period_shelf, scenario_shelf;
/* table_setup.c */
handler_fn do_table, do_place, do_terrain;
/* labels.c */
handler_fn do_label;
/* briefings.c */
handler_fn do_briefing;
/* As lines of a scenario, for the readers who have a unit that remains. */
typedef bool remains_fn(const struct game *game, const struct unit *unit);
void write_briefings(struct call *call, remains_fn *remains, struct buffer *out);
/* rosters.c */
handler_fn do_roster, add_roster_text;

/* like_sides.c: for the sides that a file has brought to a battle which had these before. */
/* So many units that were added go to the old side whose twin they name, unless some name both. */
void join_twin_sides(struct call *call, const struct sides *before, int added);
/* A notice of each that looks like another. */
void tell_of_like_sides(struct call *call, const struct sides *before);

/* restart.c */
handler_fn do_restart;
/* The battle as it stood before its first turn, for known_battle_free; or NULL with an error. */
struct battle *recall_set_up(struct call *call);

/* own_rules.c: gives the battle the rulebook that the program began with; and lists what a scenario
 * has kept of the one from before it. */
handler_fn put_house_rules;
void tell_of_kept_rules(struct call *call, const struct rulebook *before);

/* scenario_read.c: runs all its lines into the call's draft. The entry gets its `about`. */
bool read_scenario(const struct found *found, struct entry *entry);

/* scenario_write.c: the script that would set the battle up as it stands. */
bool write_scenario(struct call *call, struct buffer *out);

/* scenario_rules.c: the part of it that makes the rulebook what it is. */
bool write_rulebook(const struct call *call, struct buffer *out);

#endif
