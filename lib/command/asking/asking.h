/* A die or a choice goes to its owner, and the order waits for him. */
#ifndef COMMAND_ASKING_ASKING_H
#define COMMAND_ASKING_ASKING_H

#include "command/command.h"

/* waiting_orders.c */
/* Runs the call's orders, or leaves them waiting. `delegated` may be NULL. */
bool run_or_wait(struct call *call, handler_fn *run, const struct sides *delegated);
/* False, with the refusal, if a waiting order has its go or its units. */
bool is_free_to_order(struct call *call);
/* Before a command that may change the battle, notes how each waiting order stands. */
bool note_waiting(struct call *call);
/* Afterwards: false, with the refusal, if the draft would change how one comes out. */
bool leaves_waiting_alone(struct call *call);

/* defenders.c: before an order is attempted, gives its target's side their say. False if it must
 * wait for that. */
bool consult_defenders(struct call *call);

/* answer.c */
handler_fn do_answer;

/* question_record.c: "waiting_orders", and as "asking" the one that most concerns the viewer */
void put_asking(struct call *call, int viewer);

/* own_say.c */
handler_fn set_who_rolls, do_standing;
/* A unit's keys "dice" and "standing". */
void put_own_say(struct call *call, json_t *to, const struct unit *unit, int viewer);

#endif
