/* The colours on a table: who sees them advance, retire or fall, and what that does to his tests.
 */
#ifndef GAME_COLOURS_H
#define GAME_COLOURS_H

#include "game/game.h"

/* Where a unit's colours stand before something happens to it. */
struct colours {
    int unit;    /* the id of the whole that carries them */
    int bearers; /* among its parts; 0 if there are none on the table */
    struct point at;
};

struct colours colours_of(const struct game *game, int id);

/* Afterwards: its friends in sight take note of what became of them. */
void watch_colours(struct game *game, struct colours before);

/* The situations of a unit's test: those that were typed, and what it has seen of the colours,
 * unless any of the typed ones is about them. */
unsigned with_colours_seen(const struct game *game, const struct unit *unit, unsigned typed);

#endif
