/* The orders that a unit's forms offer. */
#include "command/play/permits.h"
#include "command/sheets/forms.h"
#include "game/engine.h"
#include "game/meetings.h"
#include "game/offer.h"
#include "game/shots.h"
#include "game/sighting.h"
#include "rules/troops.h"
#include <stdlib.h>

#define HIGHEST_THREAT 5 /* that is offered for a test */

int range_known(const struct game *game, const struct order *order)
{
    const struct unit *a = unit_by_id(game, order->unit[0]), *b = unit_by_id(game, order->unit[1]);
    if (!a || !b)
        return NO_DISTANCE;
    return are_placed(game, a, b) ? carry_between(game, a, b) : remembered_range(game, a, b);
}

bool may_order(const struct call *call, const struct order *order)
{
    struct play play = {call->play.book, .forced = call->play.forced};
    return may_give(call->game, call->seat, order, NULL) && game_check(call->game, &play, order);
}

static bool may_join(const struct call *call, struct order order, const char *name)
{
    const struct unit *part[MAX_PARTS];
    struct unit_room room;
    for (int i = 0; i < order.units; i++)
        part[i] = unit_by_id(call->game, order.unit[i]);
    order.whole = whole_for(&room, name, part, order.units);
    return may_order(call, &order);
}

bool may_take_part(const struct call *call, const struct order *order, const struct unit *unit)
{
    struct order more = *order;
    if (!may_aim_at(AT_FRIEND, unit_by_id(call->game, *order->unit), unit))
        return false;
    more.unit[1] = unit->id;
    if (order->kind == ORDER_JOIN)
        return may_join(call, more, order->whole->name);
    more.unit[more.units++] = order->unit[1];
    more.charge.range[more.actors++] = *order->charge.range;
    return may_order(call, &more);
}

struct offering {
    struct call *call;
    const struct unit *unit;
    struct form_orders *orders;
    bool failed;
};

static void add(struct offering *offering, struct order order)
{
    offering->failed |= !add_to_list(&offering->orders->list, &order);
}

static void add_if_legal(struct offering *offering, struct order order)
{
    if (may_order(offering->call, &order))
        add(offering, order);
}

static bool fires_guns(const struct game *game, const struct order *order)
{
    const enum arms arms = order->fire.how.arms;
    return arms >= GUNS_ONLY || order->fire.how.rapid ||
           (arms == ANY_ARMS && stands_at_guns(unit_by_id(game, *order->unit)));
}

static void add_salvo(struct offering *offering, const struct order *part, enum arms arms,
                      int first)
{
    const struct order_list *list = &offering->orders->list;
    const struct fire_order *how = &part->fire.how;
    const bool volley = how->volley && arms != GUNS_ONLY;
    struct order order = *part;
    *order.unit = offering->unit->id;
    order.fire.how = (struct fire_order){.range = how->range,
                                         .firing = -1,
                                         .volley = volley,
                                         .rapid = how->rapid,
                                         .arms = arms,
                                         .situations = volley ? BIT(S_VOLLEY) : 0};
    for (const struct order *old = list->order + first; old < list->order + list->count; old++)
        if (old->kind == order.kind && old->unit[1] == order.unit[1] &&
            old->fire.face == order.fire.face && old->fire.how.arms == arms &&
            old->fire.how.volley == volley && old->fire.how.rapid == how->rapid)
            return;
    add(offering, order);
}

static bool do_guns_bear(const struct offering *offering, int target, int parts)
{
    const struct order *order = offering->orders->list.order;
    for (int i = 0; i < parts; i++)
        if (is_fire(order[i].kind) && order[i].unit[1] == target &&
            fires_guns(offering->call->game, &order[i]))
            return true;
    return false;
}

/* Wherever a part can fire, the whole can: with its small arms, its guns, or both. */
static void add_salvos(struct offering *offering)
{
    const int parts = offering->orders->list.count;
    const bool has_faces =
        offering->unit->formation == SQUARE && !is_placed(offering->call->game, offering->unit);
    for (int i = 0; i < parts; i++) {
        const struct order part = offering->orders->list.order[i];
        if (!is_fire(part.kind) || part.fire.how.platoon || (has_faces && !part.fire.face))
            continue;
        if (fires_guns(offering->call->game, &part)) {
            add_salvo(offering, &part, GUNS_ONLY, parts);
            continue;
        }
        if (do_guns_bear(offering, part.unit[1], parts))
            add_salvo(offering, &part, SMALL_ARMS_ONLY, parts);
        add_salvo(offering, &part, ANY_ARMS, parts);
    }
}

static struct phrase free_name(const struct game *game, const char *stem)
{
    struct phrase name = phrase("%s", stem);
    for (int number = 2; unit_named(game, name.text); number++)
        name = phrase("%s-%d", stem, number);
    return name;
}

static void add_groupings(struct offering *offering)
{
    const struct game *game = offering->call->game;
    const struct unit *unit = offering->unit;
    struct form_orders *orders = offering->orders;
    struct order order = plain_order(ORDER_DETACH, unit, NULL);
    orders->formation = free_name(game, "Formation");
    orders->detachment = free_name(game, "Detachment");
    order.detach.figures = max_int(min_int(2, fit(unit) - 1), fit(unit) / 4);
    order.detach.name = orders->detachment.text;
    add_if_legal(offering, order);
    add_if_legal(offering, plain_order(ORDER_SPLIT, unit, NULL));
    EACH_UNIT (game, other) {
        if (!may_aim_at(AT_FRIEND, unit, other))
            continue;
        add_if_legal(offering, plain_order(ORDER_REJOIN, unit, other));
        order = plain_order(ORDER_JOIN, unit, other);
        order.whole = whole_for(&orders->whole, orders->formation.text, &unit, 1);
        if (may_join(offering->call, order, orders->formation.text))
            add(offering, order);
    }
}

/* A table sees to these itself. */
static void add_tests(struct offering *offering)
{
    const struct unit *unit = offering->unit;
    struct order order = plain_order(ORDER_CONFIDENCE, unit, NULL);
    order.test.threat = NO_TEST;
    for (int i = 0; i < SITUATION_COUNT; i++) {
        order.test.situations = BIT(i);
        if (situations[i].kind != MODIFIER && i != S_VOLLEY)
            add_if_legal(offering, order);
    }
    order = plain_order(ORDER_REACTION, unit, NULL);
    for (order.test.threat = 0; order.test.threat <= HIGHEST_THREAT; order.test.threat++)
        add_if_legal(offering, order);
    EACH_UNIT (offering->call->game, enemy)
        if (may_aim_at(AT_ENEMY, unit, enemy))
            add_if_legal(offering, plain_order(ORDER_STAND, unit, enemy));
}

bool list_form_orders(struct call *call, const struct unit *unit, struct form_orders *orders)
{
    struct offering offering = {call, whole_of(call->game, unit), orders};
    struct order hide = plain_order(ORDER_HIDE, offering.unit, NULL);
    if (!list_orders(call, call->game, unit, &orders->list))
        return false;
    if (!is_alive(call->game, offering.unit))
        return true;
    if (has(offering.unit, T_GROUP))
        add_salvos(&offering);
    add_groupings(&offering);
    if (!is_placed(call->game, offering.unit))
        add_tests(&offering);
    hide.hide.area = "";
    hide.hide.size = NO_DISTANCE;
    add_if_legal(&offering, hide);
    if (!offering.unit->idle)
        add_if_legal(&offering, plain_order(ORDER_IDLE, offering.unit, NULL));
    if (offering.failed)
        free(orders->list.order);
    return !offering.failed || no_memory(call->error);
}
