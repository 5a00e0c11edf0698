/* Joining units into one formation, and dividing them. */
#ifndef GAME_GROUPS_H
#define GAME_GROUPS_H

#include "game/forces.h"

/* `whole` comes named and described, and is given its id. */
bool join_units(struct battle *battle, struct play *play, const struct unit *const *part, int parts,
                struct unit *whole);

/* Gives a detachment's figures back to the unit that it came from. */
bool rejoin(struct battle *battle, struct play *play, const struct unit *unit,
            const struct unit *detachment);

/* A joined formation comes apart, a square breaks into its faces, and any other unit into halves.
 * The names of what results are added to `names`. */
bool split_unit(struct battle *battle, struct play *play, const struct unit *unit,
                struct phrase *names);

/* Takes the rearmost figures. */
bool detach(struct battle *battle, struct play *play, const struct unit *unit, int figures,
            const char *name);

#endif
