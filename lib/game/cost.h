/* What an attempt asks of a unit's activation, under either kind of turn. */
#ifndef GAME_COST_H
#define GAME_COST_H

#include "game/attempt.h"
#include "game/turn.h"

enum purpose {
    TO_FIRE,
    TO_MOVE,
    TO_GO_DOWN,
    TO_SHIFT, /* getting up, mounting, limbering */
    TO_CHARGE,
    TO_FIGHT,
    TO_REORGANISE,
    TO_RECOVER,
    TO_COMMUNICATE,
    TO_RALLY
};

struct cost {
    enum purpose purpose;
    int actions;  /* 0 for more of what is already paid for */
    int shots;    /* of a fire action */
    int target;   /* of a charge, or 0 */
    bool partner; /* it charges beside the unit that was activated */
    bool half;    /* set if the turn allows only a half charge */
};

#endif
