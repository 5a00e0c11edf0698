/* The commands that make and change units, and house rules. */
#ifndef COMMAND_SETUP_H
#define COMMAND_SETUP_H

#include "command/command.h"
#include "period/definer.h"

/* units.c, players.c, rename.c */
handler_fn do_unit, do_set, do_remove, do_casualties, do_player, do_rename;
/* house_rules.c, house_words.c */
handler_fn do_rule, do_weapon, do_template, do_ability, do_terrain, do_pace;
/* Reads the rest of the line as the player's own definition. */
bool define_typed(struct call *call, define_fn *define, struct definer *definer);
/* periods.c */
handler_fn do_period;
/* Adds them to a record whose root is a list. */
void put_period_names(const assegai_context *context, assegai_result *list);
/* rosters.c */
handler_fn do_roster, add_roster_text;

#endif
