/* Finding room near by, for a unit that has none where it is. */
#ifndef GAME_SHIFTS_H
#define GAME_SHIFTS_H

#include "game/room.h"

#define SHIFT_TO_FORM (2 * INCH) /* that a unit may make, to wheel or form */

/* The furthest that a change which nobody ordered may shift it: one move. */
static inline int longest_shift(const struct rulebook *book, const struct unit *unit)
{
    return max_int(SHIFT_TO_FORM, pace_of(book, unit) * INCH);
}

/* Shifts the seeker the least distance that gives it room, if that is within reach. */
bool find_room(struct seeker *seeker, int reach);

/* The same, but hidden enemies count only once it has come upon them, which reveals them. */
bool feel_for_room(struct game *game, struct seeker *seeker, int reach);

/* False, with the refusal, if a reserve has no room within a move of its place. */
bool has_room_to_arrive(struct play *play, const struct game *game, const struct unit *reserve);

/* Reveals a hidden enemy that was in the way. False if it is NULL, or if the change was lost. */
bool reveal_found(struct game *game, const struct unit *enemy);

#endif
