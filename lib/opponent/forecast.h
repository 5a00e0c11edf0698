/* A battle played out many times. The tallies are whole numbers, and each trial has its own dice,
 * so it makes no difference which thread plays which. */
#ifndef OPPONENT_FORECAST_H
#define OPPONENT_FORECAST_H

#include "game/victory.h"
#include "odds/odds.h"
#include "opponent/trial.h"

#define MOST_BATTLES 1000000
#define MOST_STRENGTH 1000 /* per cent */

#define QUIET_TURNS 3

#define DRAWN MAX_SIDES /* in place of the winner's index */

enum unit_end { IN_GOOD_HEART, BEATEN, GONE, UNIT_ENDS };

struct moments {
    int64_t sum, squares;
};

/* Sides are in the game's order. Nothing here but int64_t, so that two are added as arrays. */
struct forecast {
    int64_t trials, steps;
    int64_t overruled; /* trials in which an order had to be forced */
    int64_t
        armies_stalled; /* trials in which time ran out, with no fighting in the last few turns */
    int64_t wins[MAX_SIDES + 1][CAUSES]; /* one that came to a stand is DRAWN and NOT_OVER */
    int64_t ended_in[LAST_TURN + 1];
    struct moments lost[MAX_SIDES], casualties[MAX_SIDES]; /* in figures */
    int64_t left_with[2][MAX_FIGURES +
                         1]; /* the first two sides' trials, by their fit figures at the end */
    struct unit_tally {
        int64_t fit, ends[UNIT_ENDS];
    } unit[MAX_UNITS + 1];
};

struct effort {
    int trials;  /* or 0 for as many as its share of the usual work allows */
    int threads; /* or 0 for one to each core */
};

/* Progress is reported from the caller's thread. False if the work shows that it was stopped. */
bool run_forecast(const struct contest *contest, struct effort effort, struct work *work,
                  struct forecast *forecast);

static inline int64_t wins_of(const struct forecast *forecast, int side)
{
    int64_t wins = 0;
    for (int cause = 0; cause < CAUSES; cause++)
        wins += forecast->wins[side][cause];
    return wins;
}

#endif
