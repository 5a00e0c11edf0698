/* An order on its way through the rules, which work on copies of its units and of the turn. */
#ifndef GAME_ATTEMPT_H
#define GAME_ATTEMPT_H

#include "game/meetings.h"
#include "game/order.h"
#include "game/room.h"

/* Where the first unit of a move, a pursuit or a charge on a table would end if every die went its
 * way and no enemy were hidden there. It is set before the first die. */
struct course {
    int distance; /* or NO_DISTANCE for any other order */
    struct box end;
    struct hindrance stop;
};

struct attempt {
    const struct game *game;
    struct play *play;
    const struct order *order;
    struct body *body; /* one for each of the order's units */
    struct outcome *outcome;

    /* The rest is filled in on the way. */
    struct turn turn;
    struct unit whole;    /* the formation that a firer is part of; otherwise its id is 0 */
    struct action action; /* of a fight or test, as the turn allowed it */
    struct meeting meeting;
    uint64_t seed; /* from which a new turn rolls the dice of reserves */
    int mourned;   /* a general whose loss the new turn has paid for, or 0 */
    bool heard;    /* a commander's word got through */
    int met_at;    /* how far the target of a charge came to meet it */
    struct course course;
    struct hindrance stop; /* that cut a move short */
    int found;             /* the id of a hidden enemy that was in the order's way, or 0 */
    bool thwarted;         /* by that enemy: the action is spent, but the unit stands as it did */
};

static inline struct unit *unit_of(const struct attempt *attempt, int party)
{
    return &attempt->body[party].unit;
}

/* How far a message or a grant has to go: as typed, or as measured, or NO_DISTANCE. */
static inline int range_of_word(const struct attempt *attempt)
{
    const struct unit *a = unit_of(attempt, 0), *b = unit_of(attempt, attempt->order->units - 1);
    const int typed = attempt->order->word.range;
    return typed == NO_DISTANCE && are_placed(attempt->game, a, b)
               ? carry_between(attempt->game, a, b)
               : typed;
}

/* Notes a hidden enemy in the order's way, which is revealed when the attempt is kept. */
static inline void come_upon(struct attempt *attempt, const struct unit *enemy)
{
    attempt->found = enemy->id;
    attempt->play->surprised = true;
}

/* Refuses the order, or else rolls it. */
typedef bool attempt_fn(struct attempt *attempt);
/* For an order that changes more of the game than its own units and the turn. */
typedef void keep_fn(struct game *game, const struct attempt *attempt);

#endif
