/* Hidden units, and how many the ground will hide. */
#ifndef GAME_HIDING_H
#define GAME_HIDING_H

#include "game/game.h"

/* Under hidden-units: false, with the refusal, if the terrain in which it stands hides all that it
 * can already. One for whose hiding place a width was given is not measured. */
bool has_room_to_hide(const struct game *game, struct play *play, const struct unit *unit);

#endif
