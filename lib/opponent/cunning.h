/* The skill that looks ahead. */
#ifndef OPPONENT_CUNNING_H
#define OPPONENT_CUNNING_H

#include "opponent/go.h"

/* Gives a unit its plan for this turn, and says in `go->why` how that differs from drill's, if it
 * does. With `any_unit` it may choose another to go in its place. Returns the one that is to go. */
scheme_fn scheme_for;

#endif
