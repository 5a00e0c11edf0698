/* The command table, which drives dispatch, help and completion. */
#ifndef COMMAND_TABLE_H
#define COMMAND_TABLE_H

#include "command/call.h"

enum command_flag {
    ROLLS = BIT(0),    /* it may end in `dice` */
    NAMES = BIT(1),    /* it takes the names of units */
    FILES = BIT(2),    /* it takes a file */
    VIEWS = BIT(3),    /* it may end in --csv or --svg */
    IN_BATTLE = BIT(4) /* its reply says what is next */
};

struct command {
    const char *name;
    const char *short_forms; /* with spaces between */
    const char *group;
    handler_fn *run;
    unsigned flags, uses;
    const char *keywords; /* its own, for completion */
    const char *usage, *about, *examples;
};

extern const struct command commands[];
extern const int command_count;

/* By name, short form or the only prefix. With no `reader` it fails quietly. */
const struct command *find_command(const struct token *token, const struct reader *reader);

/* dispatch.c: the handler for a whole line, which calls one of those below */
handler_fn run_line, do_force;
/* actions.c, firing.c, fighting.c */
handler_fn do_roll, do_shift, do_fire, do_volley, do_react, do_confidence, do_reaction, do_melee,
    do_charge, do_steal, do_army_morale;
/* what_if.c, balance.c, options.c */
handler_fn do_odds, do_simulate, do_balance, do_options;
/* house_rules.c, house_words.c, charts.c, cards.c, report.c */
handler_fn do_rule, do_weapon, do_template, do_chart, do_cards, do_report;
/* units.c, joining.c, show.c */
handler_fn do_unit, do_set, do_remove, do_casualties, do_join, do_split, do_detach, do_hide,
    do_reveal, do_show;
/* rename.c */
handler_fn do_rename;
/* turns.c */
handler_fn do_turn, do_first, do_done, do_pass, do_next, do_phase, do_declare, do_hold, do_grant;
/* moves.c */
handler_fn do_move, do_down, do_up, do_form, do_reorganise, do_mount, do_dismount, do_limber,
    do_unlimber, do_pursue, do_withdraw;
/* orders.c */
handler_fn do_recover, do_panic, do_rally, do_communicate, do_transfer, do_stand, do_surrender,
    do_abandon;
/* rosters.c, battle_files.c, script.c */
handler_fn do_roster, do_save, do_load, do_source;
/* umpire.c, help.c */
handler_fn do_undo, do_redo, do_note, do_log, do_checkpoint, do_dice, do_seed, do_quit, do_help;

#endif
