/* The computer's orders, given as ordinary commands. */
#ifndef COMMAND_COMPUTER_H
#define COMMAND_COMPUTER_H

#include "command/grammar/order_text.h"
#include "opponent/opponent.h"

/* computer.c */
handler_fn do_auto, do_computer;
/* False, with the refusal, unless there is a battle to play on. */
bool has_sides_to_play(struct call *call);
/* False, with the refusal, unless the units of a side, or of all, are on a table. */
bool needs_places(struct call *call, int side);
/* Runs a line as a player typed it, and then whatever that has left to the computer. */
assegai_result *run_typed(assegai_context *context, const char *line, assegai_error *error);
/* The same for a request that a handler makes from `data`. */
assegai_result *run_given(assegai_context *context, const char *line, handler_fn *handler,
                          void *data, assegai_error *error);

/* advice.c */
handler_fn do_advise;
/* For the choices of `random`: it follows from the seed, and tells nothing of the dice. */
struct generator choice_dice_of(const struct battle *battle);

/* reasons.c: "Pope volleys at uVe: they are the nearest, and this shakes them 46% of the time."
 * False if memory ran out. */
bool explain_order(const struct scribe *scribe, const struct order *order, const struct why *why,
                   struct phrase *reason);

#endif
