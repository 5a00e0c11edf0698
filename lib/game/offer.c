/* Checks an order that might be legal, at one unit or at each within reach. */
#include "game/offer.h"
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

bool may_aim_at(enum aim aim, const struct unit *unit, const struct unit *other)
{
    if (other == unit || other->joined || other->id == unit->joined)
        return false;
    return !unit->side || !other->side || same_side(unit, other) == (aim == AT_FRIEND);
}

/* MAX_DISTANCE if the order must be tried at every unit. */
static int reach_for(const struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    struct body body;
    if (lister->refused || !order_kinds[kind].reach ||
        !muster_party(lister->game, unit, is_fire(kind), &body, NULL))
        return MAX_DISTANCE;
    return order_kinds[kind].reach(lister->game, &body.unit);
}

/* Guns that a crew or a formation has left may be nearer than it is. */
static bool may_be_reached(const struct game *game, const struct unit *unit,
                           const struct unit *other, int reach)
{
    return may_be_within(unit, other, reach) || !is_placed(game, other) ||
           has(other, T_GUNS_LEFT) || has(other, T_GROUP);
}

void offer_at_each(struct lister *lister, enum order_kind kind, const struct unit *unit,
                   offer_fn *each)
{
    const struct game *game = lister->game;
    const enum aim aim = order_kinds[kind].aim;
    const int reach = reach_for(lister, kind, unit);
    if (reach == NO_REACH)
        return;
    if (!is_placed(game, unit)) {
        EACH_UNIT (game, other)
            if (may_aim_at(aim, unit, other))
                each(lister, plain_order(kind, unit, other));
        return;
    }
    struct nearby nearby = nearby_to(game, unit, reach);
    for (const struct unit *other; (other = next_nearby(&nearby));)
        if (may_aim_at(aim, unit, other) && may_be_reached(game, unit, other, reach))
            each(lister, plain_order(kind, unit, other));
}
