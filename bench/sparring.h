/* Simple players who keep to one trick, for the opponent to be tried against. */
#ifndef BENCH_SPARRING_H
#define BENCH_SPARRING_H

#include "opponent/opponent.h"

/* NULL if none has that name. */
const struct sparrer *sparrer_named(const char *name);

/* Gives its next order, in a turn of alternating activations. The go has its side as its one
 * player, and `drill` does whatever the rules force on it. False if the side has no order to give.
 */
bool spar(const struct sparrer *sparrer, struct go *go);

#endif
