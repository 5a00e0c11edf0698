/* Offers the orders that a unit might be given, kind by kind. */
#include "game/attempts.h"
#include "game/baggage.h"
#include "game/offer.h"
#include "game/victory.h"
#include "rules/machine.h"
#include "rules/troops.h"
#include "table/edges.h"

/* For an order that belongs to the turn, or that only a player could word. */
static void list_none(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    (void)lister, (void)kind, (void)unit;
}

/* For an order that need not name its enemy. */
static void list_alone(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    offer(lister, plain_order(kind, unit, NULL));
}

/* With no word for its load, and with each. */
static void offer_ammunition(struct lister *lister, struct order order, bool plain)
{
    static const int loads[] = {SHELL, SHRAPNEL, CANISTER, ROUND_SHOT};
    if (plain && offer(lister, order))
        return;
    for (int i = 0; i < COUNT(loads); i++) {
        order.fire.how.ammunition = loads[i];
        offer(lister, order);
    }
}

/* All its guns together, and then each kind by itself. */
static void offer_machine_guns(struct lister *lister, const struct unit *machine,
                               struct order order)
{
    const unsigned fired = (unsigned)activation_of(lister->game, machine).guns_fired;
    const int guns = min_int(machine->gun_count, MAX_MACHINE_GUNS);
    const unsigned unfired = (BIT(guns) - 1) & ~fired;
    offer_ammunition(lister, order, true);
    for (unsigned left = unfired, alike; left; left &= ~alike) {
        alike = guns_like_first(machine, left);
        order.fire.how.chosen = is_short_handed(machine) ? BIT(lowest_bit(alike)) : alike;
        if (alike != unfired)
            offer_ammunition(lister, order, true);
    }
}

static void offer_loads(struct lister *lister, const struct unit *firer, struct order order)
{
    struct fire_order *how = &order.fire.how;
    const bool artillery = guns_of_kind(lister->game->book, firer, ARTILLERY);
    if (is_crew(lister->game->book, firer)) {
        offer_ammunition(lister, order,
                         guns_at_hand(firer) &&
                             (artillery || is_smoke(gun_of(lister->game->book, firer, 0))));
        how->arms = ROCKETS_ONLY;
        if (artillery)
            offer(lister, order);
        how->arms = SMALL_ARMS_ONLY;
    }
    if (!offer(lister, order))
        return;
    for (int way = 1; way < (firer->gun_count ? 4 : 2); way++) {
        how->volley = way & 1;
        how->rapid = way & 2;
        how->situations = how->volley ? BIT(S_VOLLEY) : 0;
        offer(lister, order);
    }
}

/* Every face of a square that is not placed, each platoon, and the guns by themselves. */
static bool offer_fire(struct lister *lister, struct order order)
{
    const struct game *game = lister->game;
    const struct unit *firer = unit_by_id(game, order.unit[0]),
                      *enemy = unit_by_id(game, order.unit[1]);
    const bool placed = are_placed(game, firer, enemy),
               square = firer->formation == SQUARE && !placed;
    /* One look saves checking each way of firing at an enemy who is out of sight. */
    if (!lister->refused && (enemy->away || (placed && !has_sight(game, firer, enemy))))
        return false;
    order.fire.how = (struct fire_order){.firing = -1};
    if (is_machine(firer)) {
        offer_machine_guns(lister, firer, order);
        return true;
    }
    for (order.fire.face = square; order.fire.face <= 4 * square; order.fire.face++)
        offer_loads(lister, firer, order);
    order.fire.face = 0;
    if (guns_of_kind(game->book, firer, MACHINE_GUN) && fit(firer)) {
        order.fire.how.arms = GUNS_ONLY;
        offer_loads(lister, firer, order);
        order.fire.how.arms = ANY_ARMS;
    }
    if (game->book->rule[R_SPLIT_FIRE] && !is_crew(game->book, firer))
        for (order.fire.how.platoon = 1; order.fire.how.platoon <= 2; order.fire.how.platoon++)
            offer_loads(lister, firer, order);
    return true;
}

/* The parts of a formation fire separately. */
static void list_fire(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    for (const struct unit *firer = NULL; (firer = next_member(lister->game, unit, firer));)
        offer_at_each(lister, kind, firer, offer_fire);
}

static void list_reactions(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    const struct unit *mover = unit_by_id(lister->game, lister->game->turn.active);
    if (!mover || !may_aim_at(AT_ENEMY, unit, mover))
        return;
    for (const struct unit *firer = NULL; (firer = next_member(lister->game, unit, firer));)
        offer_fire(lister, plain_order(kind, firer, mover));
}

static void list_declarations(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (!activation_of(lister->game, unit).declared)
        offer_at_each(lister, kind, unit, offer);
}

static void list_steals(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (has(unit, T_HIDDEN))
        offer_at_each(lister, kind, unit, offer);
}

static void list_stand(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    const struct unit *enemy = flank_test_due(lister->game, unit);
    if (enemy)
        offer(lister, plain_order(kind, unit, enemy));
}

static bool offer_seizure(struct lister *lister, struct order order)
{
    const struct unit *owner = unit_by_id(lister->game, order.unit[1]);
    return (owner->gun_count || has(owner, T_GROUP) || is_baggage(lister->game->book, owner)) &&
           offer(lister, order);
}

static void list_seizures(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    offer_at_each(lister, kind, unit, offer_seizure);
}

/* A move there, and a wheel to face it. */
static void offer_goal(struct lister *lister, const struct unit *unit, struct goal goal,
                       struct point point)
{
    struct order order = plain_order(ORDER_MOVE, unit, NULL);
    const int bearing = bearing_of(ray_toward(&unit->place, point).way);
    order.move = (struct move_order){NO_DISTANCE};
    order.goal = goal;
    offer(lister, order);
    order = plain_order(ORDER_REORGANISE, unit, NULL);
    order.form.formation = -1;
    order.goal = goal;
    if (bearing != turned(unit->place.facing, goal.kind == FROM_UNIT ? 180 : 0) &&
        (is_solid(unit) && unit->formation != SQUARE))
        offer(lister, order);
}

/* The few nearest enemies, each objective, and the nearest way out. */
static void offer_goals(struct lister *lister, const struct unit *unit)
{
    enum { FEW = 3 };
    const struct game *game = lister->game;
    const struct unit *enemy = nearest_enemy(game, unit, NULL);
    if (enemy)
        offer_goal(lister, unit, (struct goal){FROM_UNIT, .unit = enemy->id}, enemy->place.centre);
    for (int i = 1; enemy; enemy = i++ < FEW ? nearest_enemy(game, unit, enemy) : NULL)
        offer_goal(lister, unit, (struct goal){TOWARD_UNIT, .unit = enemy->id},
                   enemy->place.centre);
    for (int i = 0; game->victory && i < game->victory->objectives; i++) {
        const struct point at = game->victory->objective[i].at;
        if (!game->victory->objective[i].by_word)
            offer_goal(lister, unit, (struct goal){TO_POINT, at}, at);
    }
    struct point way;
    if (nearest_way_off(game->table, unit->place.centre, ways_out(game, unit->side),
                        mover_of(game->book, unit), &way))
        offer_goal(lister, unit, (struct goal){TO_POINT, way}, way);
}

static void list_moves(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    const bool placed = is_placed(lister->game, unit);
    struct order order = plain_order(kind, unit, NULL);
    order.move =
        (struct move_order){NO_DISTANCE, .climb = unit->ground && !placed ? CLIMB_OUT : NO_CLIMB};
    offer(lister, order);
    order.move.heading = AWAY;
    if (placed)
        offer_goals(lister, unit);
    else if (level_in(lister->game, unit) == SHAKEN)
        offer(lister, order);
    order.move = (struct move_order){NO_DISTANCE, true};
    offer(lister, order);
}

static void list_down(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    struct order order = plain_order(kind, unit, NULL);
    order.cover = -1;
    offer(lister, order);
}

static void list_formations(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    static const int formations[] = {OPEN, LINE, COLUMN, SQUARE, MASS};
    struct order order = plain_order(kind, unit, NULL);
    order.form.formation = -1;
    if (!offer(lister, order))
        return;
    for (int i = 0; i < COUNT(formations); i++) {
        order.form.formation = formations[i];
        if (formations[i] != unit->formation)
            offer(lister, order);
    }
}

static void list_panic(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (has(unit, T_PANIC_DUE) || unit->quality == UNTRAINED)
        list_alone(lister, kind, unit);
}

static void list_confidence(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    struct order order = plain_order(kind, unit, NULL);
    order.test.threat = NO_TEST;
    if (unit->colours_seen)
        offer(lister, order);
}

static void list_transfers(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (lister->game->turn.number)
        offer_at_each(lister, kind, unit, offer);
}

static bool offer_grants(struct lister *lister, struct order order)
{
    order.word.grant = GRANT_MOVE;
    const bool legal = offer(lister, order);
    order.word.grant = GRANT_CHARGE;
    return offer(lister, order) || legal;
}

/* A leader may make a grant to his own unit. */
static void list_grants(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (!lister->game->turn.phase)
        return;
    offer_grants(lister, plain_order(kind, unit, NULL));
    offer_at_each(lister, kind, unit, offer_grants);
}

static bool offer_entry(struct lister *lister, struct order order)
{
    return has(unit_by_id(lister->game, order.unit[1]), T_GROUP) && offer(lister, order);
}

static void list_entries(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (!has(unit, T_GROUP))
        offer_at_each(lister, kind, unit, offer_entry);
}

static void list_hold(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (!activation_of(lister->game, unit).held)
        list_alone(lister, kind, unit);
}

static void list_done(struct lister *lister, enum order_kind kind, const struct unit *unit)
{
    if (is_waiting(lister->game, unit))
        list_alone(lister, kind, unit);
}

typedef void list_fn(struct lister *lister, enum order_kind kind, const struct unit *unit);

/* For the kinds that have variants, or that are not always worth trying. */
static list_fn *const listers[ORDER_KINDS] = {
    [NO_ORDER] = list_none,
    [ORDER_TURN] = list_none,
    [ORDER_FIRST] = list_none,
    [ORDER_PASS] = list_none,
    [ORDER_PHASE] = list_none,
    [ORDER_FIRE] = list_fire,
    [ORDER_REACT] = list_reactions,
    [ORDER_DECLARE] = list_declarations,
    [ORDER_STEAL] = list_steals,
    [ORDER_STAND] = list_stand,
    [ORDER_CAPTURE] = list_seizures,
    [ORDER_SPIKE] = list_seizures,
    [ORDER_MOVE] = list_moves,
    [ORDER_DOWN] = list_down,
    [ORDER_REORGANISE] = list_formations,
    [ORDER_PURSUE] = list_alone,
    [ORDER_SURRENDER] = list_alone,
    [ORDER_PANIC] = list_panic,
    [ORDER_TRANSFER] = list_transfers,
    [ORDER_GRANT] = list_grants,
    [ORDER_HOLD] = list_hold,
    [ORDER_DONE] = list_done,
    [ORDER_IDLE] = list_none,
    [ORDER_CONFIDENCE] = list_confidence,
    [ORDER_REACTION] = list_none,
    [ORDER_HIDE] = list_none,
    [ORDER_JOIN] = list_none,
    [ORDER_REJOIN] = list_none,
    [ORDER_ENTER] = list_entries,
    [ORDER_SPLIT] = list_none,
    [ORDER_DETACH] = list_none,
    [ORDER_CONCEDE] = list_none,
};

/* Any other kind is tried with no more words, at each unit that it may be aimed at. */
void offer_all(struct lister *lister, const struct unit *unit)
{
    for (enum order_kind kind = 0; kind < ORDER_KINDS; kind++) {
        if (listers[kind])
            listers[kind](lister, kind, unit);
        else if (order_kinds[kind].aim == AT_NOBODY)
            list_alone(lister, kind, unit);
        else
            offer_at_each(lister, kind, unit, offer);
    }
}
