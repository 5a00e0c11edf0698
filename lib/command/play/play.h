/* The commands that give orders. Each has the game apply its order, and tells of it. */
#ifndef COMMAND_PLAY_H
#define COMMAND_PLAY_H

#include "command/command.h"
#include "game/attempt.h"

/* order.c: the handler of every row that has an order */
handler_fn do_order;
/* Its first half, which leaves the game alone. `attempt` comes with room for its outcome. */
bool attempt_request(struct call *call, struct attempt *attempt);
/* The measures of an outcome, as keys of the reply. */
void put_outcome(struct call *call, const struct outcome *outcome);

/* several.c: runs a handler for each unit that the request names, `twice`, and then `done` */
bool run_for_each(struct call *call, handler_fn *run);

/* preview.c */
handler_fn run_preview;

/* prepare.c */
handler_fn prepare_move, prepare_wheel, prepare_form, prepare_hide, prepare_rally, prepare_grant,
    prepare_done, prepare_turn, prepare_join, prepare_detach;

/* what_if_words.c: a named unit keeps what happened to it, and not the words that changed it for
 * this one command. False if those cannot be told apart. */
bool without_words(struct call *call, int party, struct unit_room *room);

/* title.c: "Guards volley at Ansar, 14" (band 2 of 10")", for a request that has been assembled. */
struct phrase action_title(const struct call *call, const struct action *action);

/* fights.c */
tell_fn tell_fire, tell_fight, tell_steal, tell_declare, tell_stand, tell_hold, tell_guns;
/* moves.c */
tell_fn tell_move, tell_withdraw, tell_down, tell_posture, tell_flight, tell_reorganise,
    tell_hiding;
/* morale.c */
tell_fn tell_test, tell_recover, tell_panic, tell_rally, tell_word, tell_grant;
/* Names those whom the command in hand has shown the colours retire or fall. */
void tell_of_colours(struct call *call);
/* turns.c */
handler_fn do_next;
tell_fn tell_turn, tell_first, tell_pass, tell_done, tell_idle;
/* joining.c */
tell_fn tell_join, tell_split, tell_detach;
/* dice.c */
handler_fn do_roll, do_shift, do_army_morale, do_dice, do_seed;

#endif
