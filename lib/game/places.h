/* Keeping each unit's place true to the unit, and to the ground. */
#ifndef GAME_PLACES_H
#define GAME_PLACES_H

#include "game/attempt.h"

/* Gives a unit, or a formation and its parts, another place. Nothing is checked. */
void put_place(struct game *game, int id, struct box place);

/* Notes where it has left its guns or its wreck. It must come before the unit is moved. */
void note_left(struct game *game, int id);

/* After any change to a unit: its footprint follows its figures, it shifts the least distance that
 * gives it room, and it takes the cover and the ground of its place. */
void settle_place(struct game *game, int id);

/* Reveals a hidden enemy that was in the way. False if it is NULL, or if the change was lost. */
bool reveal_found(struct game *game, const struct unit *enemy);

/* Reveals the hidden enemies whom it has come upon. */
void find_hidden(struct game *game, int id);

/* As a turn begins: reserves arrive, and raw troops who see what they dread are due their test. */
void begin_turn_on_table(struct game *game);

/* The units that one has come apart into take up its ground: round it if it was a square, and
 * otherwise side by side. */
void spread_out(struct game *game, const struct unit *whole, const int *part, int parts);

/* False, with the refusal, if the attempt's first unit has no room as it now is. If only a hidden
 * enemy is in the way, the attempt is thwarted: the unit is as it was before, less what it spent.
 */
bool keeps_room(struct attempt *attempt, struct unit before, const char *to);

/* Gives a formation its place among the parts that are to join; or refuses, or is thwarted. */
bool place_formation(struct attempt *attempt, struct unit *whole);

/* False, with the refusal, if a unit is further than so much from a place. */
bool is_beside(struct attempt *attempt, const struct unit *unit, const struct box *place, int most,
               const char *what);

#endif
