/* What a line may end in besides its pattern: the player's dice, a view, or clauses of a sweep. */
#ifndef COMMAND_GRAMMAR_ENDINGS_H
#define COMMAND_GRAMMAR_ENDINGS_H

#include "command/command.h"

/* Takes those that the call's command allows off the end of its words, and into the request. */
bool cut_endings(struct call *call);

/* The next `by` or `show` that is no part of a name, or else the end. */
const struct token *clause_end(const struct token *token, const struct token *end);

/* Numbers that a player has rolled, into the call's source. */
bool read_dice(struct call *call, struct reader *dice);

#endif
