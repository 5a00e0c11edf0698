/* What of a battle's history a viewer may be told. */
#ifndef HISTORY_SECRETS_H
#define HISTORY_SECRETS_H

#include "history/known_battle.h"

/* Whether a change brought to light a unit that the viewer did not know of. */
bool reveals_secret(const struct change *change, int viewer);

/* Whether stored prose names a unit of the game that the viewer may not know of. */
bool names_secret(const struct game *game, const char *text, int viewer);

/* Gives a known battle the real one's last so many changes, less all that is secret in them. One
 * that is withheld, or is earlier, has no text. With `whole`, there is room to seek through them.
 * False if there is no memory. */
bool recall_changes(struct battle *battle, const struct battle *whole_battle, int last, bool whole);

#endif
