/* What a formation has left to fire, and how many of its figures can bear on one target. */
#ifndef GAME_SHOTS_H
#define GAME_SHOTS_H

#include "game/order.h"
#include "game/turn.h"

/* The places from which a joined formation fires one way. Its parts share them. */
struct frontage {
    int places, taken;
};

/* Those toward the target of an order to fire, which is NULL if it was only described. `shape` is
 * that of the part's whole. */
struct frontage frontage_for(const struct game *game, const struct unit *part, struct shape shape,
                             const struct unit *target, const struct order *order);

/* A crew stands at its guns, and needs no place in the ranks. */
static inline bool stands_at_guns(const struct unit *part)
{
    return fit(part) < LEAST_FORMED * guns_at_hand(part);
}

static inline int places_wanted(const struct unit *part, struct frontage frontage)
{
    return stands_at_guns(part) ? 0 : min_int(fit(part), frontage.places);
}

/* A part fires its small arms only where there are places for half of those that it would bring. */
static inline bool has_places(const struct unit *part, struct frontage frontage)
{
    return 2 * max_int(0, frontage.places - frontage.taken) >= places_wanted(part, frontage);
}

/* Its fit figures whose weapons fire. */
int small_arms_in(const struct rulebook *book, const struct unit *part);

/* Whether all its small arms have fired. A large part of a square spans several faces. */
bool has_fired_small_arms(const struct game *game, const struct unit *part, struct shape shape);

/* How many of a part can fire from those places: none of it fires from two faces. */
static inline int figures_to_fire(const struct game *game, const struct unit *part,
                                  struct shape shape, struct frontage frontage)
{
    const int unfired = fit(part) - activation_of(game, part).faces_fired * shape.ahead;
    const int places = frontage.places - frontage.taken;
    return unfired < fit(part) ? clamp(unfired, 0, places) : places;
}

static inline bool has_guns_to_fire(const struct game *game, const struct unit *part)
{
    return guns_at_hand(part) && !(activation_of(game, part).fired & SHOT_GUNS);
}

/* The parts of a formation that have anyone left: first the ranks, largest first, and then the
 * crews. Returns how many. */
int parts_in_firing_order(const struct game *game, const struct unit *whole, int id[MAX_PARTS]);

/* Whether it has paid for an action of fire, and has a face, a part or a platoon still to fire. */
bool has_shots_left(const struct game *game, const struct unit *unit);

#endif
