/* The skill that looks ahead, by playing the battle on with `drill` on every side. */
#ifndef OPPONENT_CUNNING_H
#define OPPONENT_CUNNING_H

#include "opponent/go.h"

policy_fn best_policy;
tactic_fn best_tactic;

#endif
