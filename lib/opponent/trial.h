/* One playing of a battle, on a copy and with dice of its own. `next_order` plays it. */
#ifndef OPPONENT_TRIAL_H
#define OPPONENT_TRIAL_H

#include "opponent/opponent.h"
#include "table/locator.h"

struct contest {
    const struct game *game; /* which is judged, and has a last turn */
    uint64_t seed;
    enum skill skill[MAX_SIDES];                     /* in the order of its sides */
    const struct standing_orders *orders[MAX_SIDES]; /* likewise; any may be NULL */
};

/* Starts zeroed, and may be begun again and again for one contest. */
struct trial {
    struct game game;
    struct locator locator;
    struct source source;
    struct play play;
    struct go go;
    int first_turn;
};

/* They are numbered from 0. False if there is no memory. */
bool begin_trial(struct trial *trial, const struct contest *contest, uint64_t number);

void trial_free(struct trial *trial);

#endif
