/* Leaving a battle: a unit at a time, or a whole side that gives it up. */
#ifndef GAME_CONCEDING_H
#define GAME_CONCEDING_H

#include "game/game.h"

/* It is lost, unless it has `escaped`. */
void withdraw_from_battle(struct game *game, const struct unit *unit, bool escaped);

#endif
