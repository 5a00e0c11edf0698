/* Moves that nobody ordered: where a charge ends, and where those who give way go. */
#ifndef GAME_AFTERMATH_H
#define GAME_AFTERMATH_H

#include "game/attempt.h"

/* Once an attempt's units are in a game that has a table: moves them by `shift`, if there is one,
 * and settles their places. */
void keep_on_table(struct game *game, const struct attempt *attempt, keep_fn *shift);

/* The first hidden enemy that a unit would meet in withdrawing so far; or NULL. */
const struct unit *hidden_behind(const struct game *game, const struct unit *unit, int distance);

/* Whether closed ground or a known enemy bars the way straight back from the nearest one. */
bool is_cut_off(const struct game *game, const struct unit *unit);

#endif
