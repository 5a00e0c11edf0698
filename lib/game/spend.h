/* Whether a unit may spend what an attempt costs. Until the first turn, only its own
 * condition counts. The units here are the attempt's working copies. */
#ifndef GAME_SPEND_H
#define GAME_SPEND_H

#include "game/cost.h"

/* Whether the turn binds this unit. */
static inline bool in_turn(const struct attempt *attempt, const struct unit *unit)
{
    return attempt->turn.number && unit->id && unit->side;
}

bool fit_to_act(struct play *play, const struct unit *unit, enum purpose purpose);
/* Refuses a unit that owes a test for the colours or for its flank. */
bool has_taken_tests(struct attempt *attempt, const struct unit *unit);
bool spend(struct attempt *attempt, struct unit *unit, struct cost *cost);

static inline bool spend_one(struct attempt *attempt, struct unit *unit, enum purpose purpose)
{
    return spend(attempt, unit, &(struct cost){.purpose = purpose, .actions = 1});
}

/* Whether the turn would let a unit of the game spend so much. */
bool may_spend(const struct game *game, const struct unit *unit, struct cost cost);

/* Makes it the unit whose go it is. */
bool activate(struct attempt *attempt, struct unit *unit);
/* Frenzied troops who are free to move must have gone for the enemy before they stop. */
bool may_stand_still(struct attempt *attempt, const struct unit *unit);
/* Notes something that it may have once a turn. `done` ends "NAME has ...". */
bool spend_once(struct attempt *attempt, struct unit *unit, enum once what, const char *done);
/* A waiting unit gives up its activation to fire at a mover. `charging` vouches for the mover. */
bool spend_on_reaction(struct attempt *attempt, struct unit *firer, struct unit *mover,
                       bool charging);

#endif
