/* A whole fight between two units, played by the rules with simple tactics. */
#ifndef OPPONENT_ENGAGEMENT_H
#define OPPONENT_ENGAGEMENT_H

#include "odds/odds.h"

#define MOST_TURNS 100

enum plan_of_attack { BY_WEAPONS, STAND_AND_FIRE, ADVANCE_AND_CHARGE };

struct tactics {
    enum plan_of_attack plan;
    int hold_fire; /* until this range, or NO_DISTANCE */
    int charge_at; /* or NO_DISTANCE for the distance that two average combat moves cover */
};

struct engagement {
    int range, turns;
    struct tactics tactics[2];
    int ammunition; /* for either side's artillery, or NO_AMMUNITION for the best at each range */
    bool rapid;     /* for either side's guns that have a rapid die */
};

/* Those with guns, or mostly with weapons that fire, stand; the rest advance. */
enum plan_of_attack plan_of(const struct rulebook *book, const struct unit *unit,
                            const struct tactics *tactics);

/* The action's first two bodies are the attacker, who acts first, and the defender. With 0 trials,
 * as many as the work allows. `odds` starts zeroed, and the caller frees it either way. */
bool simulate(struct play *play, const struct action *action, const struct engagement *engagement,
              long trials, struct work *work, struct odds *odds);

#endif
