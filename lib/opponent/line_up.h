/* Two sides that have no table, drawn up to face each other on open ground. */
#ifndef OPPONENT_LINE_UP_H
#define OPPONENT_LINE_UP_H

#include "game/game.h"
#include "table/table.h"

/* Gives the game that table, bare and as large as it needs, and each unit of a side its place. The
 * range is between the centres of the two front ranks, and is raised if it leaves them no room. */
bool line_up(struct game *game, struct table *table, int *range, assegai_error *error);

#endif
