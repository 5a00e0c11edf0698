/* What all parts of the opponent share: its memory, and the giving of one order with its reason. */
#ifndef OPPONENT_GO_H
#define OPPONENT_GO_H

#include "opponent/arms.h"
#include "opponent/opponent.h"
#include "opponent/route_grid.h"

/* What some pieces of work add to a go's steps. */
#define FIRE_STEPS 12
#define CHARGE_STEPS 40

#define BODIES_KEPT 8

/* The policy that a side should plan by. */
typedef int policy_fn(struct go *go, int side);
/* The unit that is to go, which is the one given unless `any_unit`. It may be given a new task. */
typedef const struct unit *tactic_fn(struct go *go, const struct unit *unit, bool any_unit);

struct mind {
    /* Cunning plays whole goes itself, so a go reaches it only through these. */
    policy_fn *best_policy;
    tactic_fn *best_tactic;
    struct army *army;
    struct route_grid grid;
    struct game known, trial;  /* for cunning: what its side knows, and a playout of that */
    struct locator locator;    /* for that playout */
    struct unit_room new_unit; /* that an order to join is to make, */
    struct phrase new_name;    /* and its name */
    int body_of[BODIES_KEPT], oldest;
    struct body body[BODIES_KEPT];
};

/* A unit with its figures. A formation's copy lasts until a few others have been asked for. */
const struct unit *in_full(struct go *go, const struct unit *unit);
/* After the game has changed. */
static inline void forget_bodies(struct mind *mind)
{
    memset(mind->body_of, 0, sizeof mind->body_of);
}

/* NULL if the computer does not play that side. */
const struct player *player_of(const struct go *go, int side);
const struct standing_orders *orders_for(const struct go *go, int side);

/* The go's one order is filled in afresh. A unit of 0 is none. */
struct order *order_to(struct go *go, enum order_kind kind, int unit, int target);
/* Applies it, or only checks it. */
bool give(struct go *go);

static inline bool give_plain(struct go *go, enum order_kind kind, int unit, int target)
{
    order_to(go, kind, unit, target);
    return give(go);
}

/* True, so that `give(go) && because(...)` reads as it means. It costs nothing with no reasons. */
#define say_why(go, aims, ...)                                       \
    (!(go)->why || ((go)->why->is_aim = (aims), (go)->why->unit = 0, \
                    (go)->why->text = phrase(__VA_ARGS__), true))
#define because(go, ...) say_why(go, false, __VA_ARGS__)
#define so_as(go, ...) say_why(go, true, __VA_ARGS__)
/* The name of a unit in a reason, which is then told only to those who may know of that unit. */
#define MENTION(go, other) ((go)->why->unit = (other)->id, NAME(other))

#endif
