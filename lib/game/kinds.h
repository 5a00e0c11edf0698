/* What is true of every order of one kind. */
#ifndef GAME_KINDS_H
#define GAME_KINDS_H

#include "game/attempt.h"

enum aim { AT_NOBODY, AT_ENEMY, AT_FRIEND };

/* A gap on a table beyond which the unit surely cannot give such an order; or NO_REACH if it surely
 * cannot give it at all. It only saves checks, so it may be generous. */
#define NO_REACH (-1)
typedef int reach_fn(const struct game *game, const struct unit *unit);

struct kind_row {
    attempt_fn *attempt;
    enum aim aim;
    size_t range;    /* its offset in the order, or 0 if it has none */
    reach_fn *reach; /* or NULL if it has no limit */
    int actor;       /* the place among the order's units of the one that spends the action */
    keep_fn *keep;   /* or NULL to put the order's units back */
    keep_fn *shift;  /* moves those whom it has driven across a table; or NULL */
};

extern const struct kind_row order_kinds[ORDER_KINDS];

#endif
