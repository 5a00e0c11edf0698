/*
 * The computer as a player. It gives the orders that a person could, one at a time, and uses only
 * what its side may know. The same calls play a go at the prompt and a whole battle in a forecast.
 */
#ifndef OPPONENT_OPPONENT_H
#define OPPONENT_OPPONENT_H

#include "game/engine.h"
#include "game/forces.h"

enum skill { NO_SKILL, RANDOM, DRILL, CUNNING };
ASSERT_FROM_ZERO(NO_SKILL, RANDOM, DRILL, CUNNING); /* skill_names and battle files */
extern const char *const skill_names[];

/* What it keeps between orders, to save working it out again. It holds nothing that changes a
 * choice, and serves one table and one thread. NULL if there is no memory. */
struct mind *mind_new(void);
void mind_free(struct mind *mind);

/* Limits that a player has set on what `drill` does with a side's units. */
struct standing_orders {
    int fire_within;            /* a range, beyond which they hold their fire */
    int charge_within;          /* a gap, or NO_DISTANCE to leave it to them */
    enum ammunition ammunition; /* for their artillery, or NO_AMMUNITION to leave it to them */
    bool rapid;                 /* their guns fire at the rapid rate while they can */
};

extern const struct standing_orders free_hand;

struct player {
    int side;
    enum skill skill;
    const struct standing_orders *orders; /* or NULL for a free hand */
    bool for_person; /* it only stands in for one, and so never gives up his battle */
    int policy;      /* that `drill` plans by, which is 0 except in cunning's own trials */
};

/* The plan of a side that has just made or changed one; and as much of it as others may know. */
struct news {
    int side;
    struct phrase plan, open_plan;
};

/* Why it gives an order. */
struct why {
    struct phrase text;
    bool is_aim; /* the text reads on from the order, as "to shoot straighter" does */
    int unit;    /* that the text names, or 0 */
    /* The first is told with this order. In a phase, other sides may have planned too. */
    int plans;
    struct news news[MAX_SIDES];
};

/* Starts zeroed, apart from the first group. */
struct go {
    struct game *game;
    struct play *play;
    struct mind *mind;
    int players;
    struct player player[MAX_SIDES];
    struct generator choice_dice; /* for the choices of `random` */
    bool acts;                    /* it applies each order; otherwise it only finds a legal one */
    bool keeps_time;              /* it begins turns, and ends the phases that both sides share */
    struct why *why;              /* is given the reason for each order, unless it is NULL */
    const int *distance; /* with no table: from the unit in hand to each id, or NO_DISTANCE */

    struct order order; /* the latest */
    struct outcome outcome;
    const char *idle;      /* why drill last found no order, if it has a reason */
    int turn, phase, past; /* how far that phase has been through the units, initiative first */
    int orders;            /* that it has found in that turn */
    int last_fight;        /* the turn in which anyone last fired or fought */
    long steps;            /* of work so far */
    long most_steps;       /* after which it finds no more orders, or 0 */
    long overruled;        /* orders that had to be forced, which is a fault */
};

enum skill skill_for(const struct go *go, int side);

/* Finds the next order that falls to one of its players. False if none does, if a turn will not
 * end, or if memory ran out, which the game then shows. It notes its plans in the game even if
 * it does not act. */
bool next_order(struct go *go);

/* The same for one unit, in its go or out of it. */
bool order_for_unit(struct go *go, const struct unit *unit);

/* The unit that a side would activate next, or NULL. */
const struct unit *next_to_go(const struct game *game, int side);

#endif
