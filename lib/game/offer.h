/* What the listers of each kind of order are given to work with. */
#ifndef GAME_OFFER_H
#define GAME_OFFER_H

#include "game/engine.h"
#include "game/kinds.h"

struct lister {
    const struct game *game;
    struct play play;
    order_fn *visit;
    refusal_fn *refused; /* or NULL */
    void *data;
    bool stopped;
};

/* An order with no more words. `other` is whom it is aimed at, or NULL. */
struct order plain_order(enum order_kind kind, const struct unit *unit, const struct unit *other);

/* Checks an order, and hands it to the visitor. Returns whether it is legal. */
bool offer(struct lister *lister, struct order order);

/* A unit with no side may be anyone's enemy, and anyone's friend. */
bool may_aim_at(enum aim aim, const struct unit *unit, const struct unit *other);

/* Calls `each` with the plain order, for every unit that the kind may be aimed at. Unless refusals
 * are wanted, it leaves out those that are beyond the kind's reach. */
typedef bool offer_fn(struct lister *lister, struct order order);
void offer_at_each(struct lister *lister, enum order_kind kind, const struct unit *unit,
                   offer_fn *each);

/* listers.c: offers every order that the unit might be given. */
void offer_all(struct lister *lister, const struct unit *unit);

#endif
