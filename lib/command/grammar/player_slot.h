/* Finding a player by his name. */
#ifndef COMMAND_GRAMMAR_PLAYER_SLOT_H
#define COMMAND_GRAMMAR_PLAYER_SLOT_H

#include "command/grammar/slots.h"

/* The first unit that a person plays, by his name in any letter case; or NULL. */
const struct unit *unit_played_by(const struct game *game, const char *player);

/* The slot of a person who has units. */
enum fit fits_player(const struct call *call, const struct slot *slot);
bool read_player(struct call *call, struct value *value);

#endif
