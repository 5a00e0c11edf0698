/* Keeping each unit's place true to the unit, and to the ground. */
#ifndef GAME_PLACES_H
#define GAME_PLACES_H

#include "game/forming.h"

/* Gives a unit, or a formation and its parts, another place. Nothing is checked. */
void put_place(struct game *game, int id, struct box place);

/* Notes where it has left its guns or its wreck. It must come before the unit is moved. */
void note_left(struct game *game, int id);

/* After any change to a unit: its footprint follows its figures, it shifts the least distance that
 * gives it room, and it takes the cover and the ground of its place. With no room within a move it
 * is cramped, and keeps its footprint until it next moves or forms. */
void settle_place(struct game *game, int id);
/* The same for one that may be shifted no further. */
void settle_where_it_is(struct game *game, int id);

/* Reveals the hidden enemies whom it has come upon. */
void find_hidden(struct game *game, int id);

/* As a turn begins: reserves that have room arrive, and raw troops who see what they dread are due
 * their test. */
void begin_turn_on_table(struct game *game);

/* The units that one has come apart into take up its ground: round it if it was a square, and
 * otherwise side by side. */
void spread_out(struct game *game, const struct unit *whole, const int *part, int parts);

#endif
