/* Lists the legal orders: each that might be legal is made and checked. */
#include "game/list.h"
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

static void list_unit_orders(struct lister *lister, struct survey *survey, const struct unit *unit)
{
    if (lister->stopped || !is_alive(lister->game, unit))
        return;
    turn_survey_to(survey, unit);
    for (enum order_kind kind = 0; kind < ORDER_KINDS; kind++) {
        const struct kind_row *row = &order_kinds[kind];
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

bool game_sift_orders(const struct game *game, const struct unit *only, order_fn *visit,
                      refusal_fn *refused, void *data)
{
    assegai_error why;
    struct survey survey;
    struct lister lister = {
        &survey.game, {game->book, .error = refused ? &why : NULL}, visit, refused, data};
    take_survey(&survey, game);
    if (only) {
        list_unit_orders(&lister, &survey, whole_of(game, only));
        return !lister.stopped;
    }
    list_turn_orders(&lister);
    EACH_UNIT (game, unit)
        if (!unit->joined)
            list_unit_orders(&lister, &survey, unit);
    return !lister.stopped;
}

bool game_orders(const struct game *game, const struct unit *only, order_fn *visit, void *data)
{
    return game_sift_orders(game, only, visit, NULL, data);
}
