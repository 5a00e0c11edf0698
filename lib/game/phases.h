/* The nine-phase turn: what each phase allows, held fire, and what leaders grant. */
#ifndef GAME_PHASES_H
#define GAME_PHASES_H

#include "game/cost.h"

bool spend_in_phase(struct attempt *attempt, struct unit *unit, struct cost *cost);
bool declare_charge(struct attempt *attempt, struct unit *unit, const struct unit *target);
/* One more than his Leadership Rating, which is 3 less our leadership, less those he has given. */
int grants_left(const struct unit *leader, enum grant grant);

attempt_fn attempt_hold, attempt_grant, attempt_phase;

#endif
