/* Whom a phase is waiting for, and how each of them leaves it. */
#ifndef GAME_FINISHING_H
#define GAME_FINISHING_H

#include "game/turn.h"

/* Some people: those of every side or of one, and all of them or one player. */
struct people {
    int side;
    const char *player; /* or "" */
};

/* Whether a person's unit could still do something in this phase, and he has not finished. */
bool holds_up_phase(const struct game *game, const struct unit *unit);
/* The first such unit that is not theirs, or NULL. */
const struct unit *held_up_by_others(const struct game *game, struct people people);
/* Whether the side with the initiative has yet to finish its declarations. */
bool is_initiative_declaring(const struct game *game);
/* Whether the phase ends by itself, now that nobody holds it up. */
bool is_phase_spent(const struct game *game);

/* They will do no more in this phase. A unit that no player has claimed goes with any of its side.
 */
bool finish_phase(struct game *game, struct play *play, struct people people);

#endif
