/* New units for a battle, from words that were typed or read from a roster. */
#ifndef STORE_RECRUIT_H
#define STORE_RECRUIT_H

#include "game/forces.h"
#include "words/description.h"

/* Why a unit could not be told from the rest of a command by this name, or NULL. */
const char *unit_name_fault(const char *name);

/* Puts one unit in the game, or as many as the description's copies and staff come to. `stored`
 * says that the name comes from a file. Its side is settled under `play`, or with NULL is taken as
 * it is spelt. */
bool recruit(struct game *game, const char *name, bool stored, struct play *play,
             struct description *description, assegai_error *error);

#endif
