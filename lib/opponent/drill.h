/* `drill`: the next order of a unit, for its task. */
#ifndef OPPONENT_DRILL_H
#define OPPONENT_DRILL_H

#include "opponent/go.h"

bool drill(struct go *go, const struct unit *unit);

/* interjections.c: the orders that cost nothing, or that cannot wait for the side's go. */
bool interject(struct go *go, const struct unit *unit);
bool try_reaction(struct go *go, const struct unit *mover);

#endif
