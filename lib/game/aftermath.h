/* Moves that nobody ordered: where a charge ends, and where those who give way go. */
#ifndef GAME_AFTERMATH_H
#define GAME_AFTERMATH_H

#include "game/attempt.h"
#include "game/retreat.h"

/* Once an attempt's units are in a game that has a table: moves them by `shift`, if there is one,
 * and settles their places. */
void keep_on_table(struct game *game, const struct attempt *attempt, keep_fn *shift);

/* Measures how far the first unit really goes, when it is to withdraw so far. */
void plan_withdrawal(struct attempt *attempt, int distance);

#endif
