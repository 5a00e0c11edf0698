/* Reserves whose turn is left to dice. No result is kept that anyone could find out: the dice are
 * rolled afresh as each turn begins, among the totals that are still to come. A reserve that
 * arrives on rolling that very turn has the same chances as if they had been rolled once. */
#ifndef GAME_ARRIVALS_H
#define GAME_ARRIVALS_H

#include "rules/unit.h"

static inline int last_arrival(struct arrival_roll arrival)
{
    return arrival.dice * arrival.faces + arrival.plus;
}

/* When a reserve is to come, as this turn begins. The seed is a generator's state, which it does
 * not advance. */
int turn_of_arrival(const struct unit *reserve, int turn, uint64_t seed);

/* "3" or "1d3+2", in a battle that began so many turns later. */
struct phrase arrival_text(const struct unit *reserve, int later);

#endif
