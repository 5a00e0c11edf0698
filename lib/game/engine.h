/* The one way to play a game: list its orders, check one, and apply one, until `turn.over`. */
#ifndef GAME_ENGINE_H
#define GAME_ENGINE_H

#include "game/attempt.h"

/* For a source that stops an order at its first die. */
ask_fn refuse_to_roll;

/* False, with the refusal, if the order is not legal now. No die is rolled. */
bool game_check(const struct game *game, struct play *play, const struct order *order);
/* A refusal or a failed die changes nothing. Only an order for more than two units, or one that
 * makes a unit, needs memory of its own. */
bool game_apply(struct game *game, struct play *play, const struct order *order,
                struct outcome *outcome);

/* Gives `visit` each legal order of the turn and of every unit, or those of one unit. An order
 * that needs a range has 0, and on a table moves are to a few useful points. It leaves out what
 * only a player could say: names, hiding places, how to divide a unit, and tests that nothing in
 * the state calls for. Stops if `visit` is false. */
typedef bool order_fn(const struct order *order, void *data);
bool game_orders(const struct game *game, const struct unit *only, order_fn *visit, void *data);
/* Only those that belong to no unit. */
bool game_turn_orders(const struct game *game, order_fn *visit, void *data);
/* As game_orders, but `refused` is given each order that was tried and is not legal, with a play
 * that holds the refusal. */
typedef bool refusal_fn(const struct order *order, const struct play *play, void *data);
bool game_sift_orders(const struct game *game, const struct unit *only, order_fn *visit,
                      refusal_fn *refused, void *data);

/* Makes a working copy of each of an order's units. */
bool muster_order(const struct game *game, const struct order *order, struct body *body,
                  assegai_error *error);

/* The two halves of game_apply, for a caller that musters the units itself: to change them for a
 * "what if", or to try the order on every fall of the dice. The first leaves the game alone. */
bool attempt_order(struct attempt *attempt);
bool keep_attempt(struct game *game, const struct attempt *attempt);

#endif
