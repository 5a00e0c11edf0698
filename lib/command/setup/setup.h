/* The commands that make and change units, and house rules. */
#ifndef COMMAND_SETUP_H
#define COMMAND_SETUP_H

#include "command/command.h"

/* units.c, players.c, rename.c */
handler_fn do_unit, do_set, do_remove, do_casualties, do_player, do_rename;
/* house_rules.c, house_words.c */
handler_fn do_rule, do_weapon, do_template;
/* rosters.c */
handler_fn do_roster, add_roster_text;

#endif
