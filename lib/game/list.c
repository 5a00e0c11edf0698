/* Lists the legal orders: each that might be legal is made and checked. */
#include "game/list.h"
#include "game/kinds.h"
#include "game/turn.h"

struct order plain_order(enum order_kind kind, const struct unit *unit, const struct unit *other)
{
    struct order order = {kind, other ? 2 : 1, 1};
    const int actor = actor_of(&order);
    order.unit[actor] = unit->id;
    order.unit[!actor] = other ? other->id : 0;
    return order;
}

/* Between placed units the range is left to be measured. */
static void leave_range(const struct game *game, struct order *order)
{
    const struct unit *a = unit_by_id(game, order->unit[0]), *b = unit_by_id(game, order->unit[1]);
    if (a && b && are_placed(game, a, b) && range_of(order))
        *range_of(order) = NO_DISTANCE;
}

bool offer(struct lister *lister, struct order order)
{
    leave_range(lister->game, &order);
    lister->play.overrulable = false;
    const bool legal = !lister->stopped && game_check(lister->game, &lister->play, &order);
    if (legal)
        lister->stopped = !lister->visit(&order, lister->data);
    else if (lister->refused && !lister->stopped)
        lister->stopped = !lister->refused(&order, &lister->play, lister->data);
    return legal;
}

/* A unit with no side may be anyone's enemy, and anyone's friend. */
static bool may_aim_at(enum aim aim, const struct unit *unit, const struct unit *other)
{
    if (other == unit || other->joined || other->id == unit->joined)
        return false;
    return !unit->side || !other->side || same_side(unit, other) == (aim == AT_FRIEND);
}

void offer_at_each(struct lister *lister, enum order_kind kind, const struct unit *unit,
                   offer_fn *each)
{
    EACH_UNIT (lister->game, other)
        if (may_aim_at(order_kinds[kind].aim, unit, other))
            each(lister, plain_order(kind, unit, other));
}

static void list_unit_orders(struct lister *lister, const struct unit *unit)
{
    if (!is_alive(lister->game, unit))
        return;
    for (enum order_kind kind = 0; kind < ORDER_KINDS; kind++) {
        const struct kind *row = &order_kinds[kind];
        if (row->list)
            row->list(lister, kind, unit);
        else if (row->aim != AT_NOBODY)
            offer_at_each(lister, kind, unit, offer);
        else if (kind != NO_ORDER)
            offer(lister, plain_order(kind, unit, NULL));
    }
}

static void list_turn_orders(struct lister *lister)
{
    const struct turn *turn = &lister->game->turn;
    const struct sides sides = sides_of(lister->game);
    if (turn_is_over(lister->game)) {
        offer(lister, (struct order){ORDER_TURN});
        return;
    }
    for (int i = 0; i < sides.count && !turn->side; i++)
        if (count_waiting(lister->game, sides.side[i]))
            offer(lister, (struct order){ORDER_FIRST, .side = sides.side[i]});
    offer(lister, (struct order){turn->phase ? ORDER_PHASE : ORDER_PASS});
}

bool game_turn_orders(const struct game *game, order_fn *visit, void *data)
{
    struct lister lister = {game, {.book = game->book}, visit, NULL, data, false};
    list_turn_orders(&lister);
    return !lister.stopped;
}

bool game_orders(const struct game *game, const struct unit *only, order_fn *visit, void *data)
{
    struct lister lister = {game, {.book = game->book}, visit, NULL, data, false};
    if (only) {
        list_unit_orders(&lister, whole_of(game, only));
        return !lister.stopped;
    }
    list_turn_orders(&lister);
    EACH_UNIT (game, unit)
        if (!unit->joined)
            list_unit_orders(&lister, unit);
    return !lister.stopped;
}

bool game_sift_orders(const struct game *game, const struct unit *unit, order_fn *visit,
                      refusal_fn *refused, void *data)
{
    assegai_error why;
    struct lister lister = {game, {.book = game->book, .error = &why}, visit, refused, data};
    list_unit_orders(&lister, whole_of(game, unit));
    return !lister.stopped;
}
