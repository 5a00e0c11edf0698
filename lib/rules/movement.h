/* One move action, and the other ways in which a unit changes its place. */
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "rules/body.h"
#include "rules/terrain.h"

enum heading { ANY_HEADING, ADVANCE, AWAY };

/* A move that is spent on a riverbed's or ravine's bank. */
enum climb { NO_CLIMB, CLIMB_ACROSS, CLIMB_INTO, CLIMB_OUT };

struct move_order {
    int distance; /* or NO_DISTANCE for the whole move */
    bool combat;
    enum heading heading;
    enum climb climb;
    int cover; /* where it ends */
    struct path path;
};

struct move_outcome {
    bool passed; /* false if a test lost it the action */
    int allowance, distance;
    bool ends_turn;
};

/* The caller asks may_stir first, here and for a pursuit. */
bool roll_move(struct play *play, struct unit *unit, const struct move_order *order,
               struct move_outcome *outcome);

/* After a melee won: a test, then one combat move. */
bool follow_through(struct play *play, struct unit *unit, const struct path *path,
                    struct move_outcome *outcome);

/* How far a unit goes when it gives way. */
static inline int retreat_move(const struct rulebook *book, const struct unit *unit)
{
    return max_int(6, pace_of(book, unit)) * INCH;
}

/* All who give way do it here, once their parts have their figures back. Crews leave their
 * unlimbered guns. Returns the distance. */
int retire(const struct rulebook *book, struct body *body);

/* The same for those who are driven back, so a machine that cannot move stays. */
int fall_back(const struct rulebook *book, struct body *body);

/* False, with the refusal, for a machine that cannot move. */
bool may_stir(struct play *play, const struct unit *unit);

/* A flyer leaves the ground, and whatever that gave it. */
bool take_off(struct play *play, struct unit *unit);

/* The threat to go in position. */
int position_threat(const struct unit *unit);
/* `mounted`: it is, or any part of it is. */
bool go_in_position(struct play *play, struct unit *unit, bool mounted, bool *passed);

#endif
