/* What a unit would stand to gain and to lose, somewhere or in some formation. */
#ifndef OPPONENT_PROSPECT_H
#define OPPONENT_PROSPECT_H

#include "opponent/actor.h"

/* Each is in the terms of strength_of, with the enemy who counts for most in it or NULL. */
struct prospect {
    struct stake_in {
        int worth;
        const struct unit *enemy;
    } shot, fire, charge; /* its own fire, the enemy's, and his charges */
};

/* `as` is the actor's unit, or a copy of it that has been changed. */
struct prospect prospect_of(struct actor *actor, const struct unit *as);

/* Makes such a copy stand in another place. */
void suppose_at(const struct table *table, struct unit *as, struct box place);

#endif
