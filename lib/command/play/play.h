/* The commands that give orders. Each reads its words, has the game apply them, and tells of it. */
#ifndef COMMAND_PLAY_H
#define COMMAND_PLAY_H

#include "command/command.h"
#include "game/attempt.h"

/* order.c: the handler of every row that has an order */
handler_fn do_order;
/* Reads the words as a row says, which need not be the call's own. */
bool read_order(struct call *call, const struct command *command);
/* The measures of an outcome, as keys of the reply. */
void put_outcome(struct call *call, const struct outcome *outcome);

/* several.c: runs the call's command for each unit that it names, `twice`, and then `done` */
handler_fn run_for_each;

/* what_if_words.c: a named unit keeps what happened to it, and not the words that changed it for
 * this one command. False if those cannot be told apart. */
bool without_words(struct call *call, int party, struct unit_room *room);

/* title.c: "Guards volley at Ansar, 14" (band 2 of 10")", for a request that has been mustered. */
struct phrase action_title(const struct call *call, const struct action *action);

/* fights.c */
handler_fn read_volley, read_perhaps_pair;
tell_fn tell_fire, tell_fight, tell_steal, tell_declare, tell_stand, tell_hold, tell_guns;
/* moves.c */
handler_fn read_move, read_down, read_form, read_reorganise, read_hide;
tell_fn tell_move, tell_withdraw, tell_down, tell_posture, tell_flight, tell_reorganise,
    tell_hiding;
/* goals.c */
bool is_goal_next(const struct call *call);
handler_fn read_goal, read_wheel;
/* morale.c */
handler_fn read_rally, read_grant;
tell_fn tell_test, tell_recover, tell_panic, tell_rally, tell_word, tell_grant;
/* turns.c */
handler_fn read_nothing, read_turn, read_first, read_done, read_phase, do_next;
tell_fn tell_turn, tell_first, tell_pass, tell_done, tell_idle;
/* joining.c */
handler_fn read_join, read_detach;
tell_fn tell_join, tell_split, tell_detach;
/* dice.c */
handler_fn do_roll, do_shift, do_army_morale, do_dice, do_seed;

#endif
