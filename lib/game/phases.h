/* The nine-phase turn: what each phase allows, held fire, and what leaders grant. */
#ifndef GAME_PHASES_H
#define GAME_PHASES_H

#include "game/turn.h"

/* Units that are passed here are working copies. */
bool spend_in_phase(const struct battle *battle, struct play *play, struct unit *unit,
                    struct attempt *attempt);
bool declare_charge(const struct battle *battle, struct play *play, struct unit *unit,
                    const struct unit *target);
bool hold_fire(const struct battle *battle, struct play *play, struct unit *unit, int shots);
bool grant_half(const struct battle *battle, struct play *play, struct unit *leader,
                struct unit *unit, enum grant grant, int range);

/* One more than his Leadership Rating, which is 3 less our leadership. */
int grants_of(const struct unit *leader);

/* To the next phase, or with `phase` above 0 straight to that one. */
bool advance_phase(struct battle *battle, struct play *play, int phase);

/* The side that acts in the present phase, or NULL if both do. */
const char *side_in_phase(const struct battle *battle);

/* Whether the side without the initiative moves and charges with no grant from a leader. */
bool all_make_half_moves(const struct battle *battle);

#endif
