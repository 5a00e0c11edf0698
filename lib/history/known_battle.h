/*
 * A battle as one viewer knows it: a value of its own, with the game as he knows it, no briefing
 * but his, and no history. Whatever reads it has nothing to give away, and whatever is done to it
 * is lost with it. It borrows definitions, terrain and names, so it lasts only while those do.
 */
#ifndef HISTORY_KNOWN_BATTLE_H
#define HISTORY_KNOWN_BATTLE_H

#include "game/known.h"
#include "history/battle.h"

/* `*known` is NULL, or an earlier one whose memory is used again. Its draft has the edits so far to
 * the units that it has. Even after a failure it is for known_battle_free. */
bool battle_known_to(struct battle **known, const struct battle *battle, int viewer);
void known_battle_free(struct battle *known);

#endif
