/* Lists the legal orders: each that might be is made and checked. */
#include "game/engine.h"
#include "game/turn.h"
#include "game/victory.h"
#include "rules/machine.h"
#include "rules/troops.h"

struct listing {
    const struct game *game;
    struct play play;
    order_fn *visit;
    refusal_fn *refused; /* or NULL */
    void *data;
    bool stopped;
};

/* Between placed units the range is left to be measured. */
static void leave_range(const struct game *game, struct order *order)
{
    const struct unit *a = unit_by_id(game, order->unit[0]), *b = unit_by_id(game, order->unit[1]);
    if (!a || !b || !are_placed(game, a, b))
        return;
    if (is_fire(order->kind))
        order->fire.how.range = NO_DISTANCE;
    else if (order->kind >= ORDER_DECLARE && order->kind <= ORDER_MELEE)
        order->charge.range[0] = NO_DISTANCE;
    else if (order->kind >= ORDER_RALLY && order->kind <= ORDER_GRANT)
        order->word.range = NO_DISTANCE;
}

static bool offer(struct listing *listing, const struct order *wanted)
{
    struct order order = *wanted;
    leave_range(listing->game, &order);
    listing->play.overrulable = false;
    const bool legal = !listing->stopped && game_check(listing->game, &listing->play, &order);
    if (legal)
        listing->stopped = !listing->visit(&order, listing->data);
    else if (listing->refused && !listing->stopped)
        listing->stopped = !listing->refused(&order, &listing->play, listing->data);
    return legal;
}

static struct order order_for(enum order_kind kind, const struct unit *unit,
                              const struct unit *other)
{
    return (struct order){kind, other ? 2 : 1, 1, {unit->id, other ? other->id : 0}};
}

static void offer_plain(struct listing *listing, enum order_kind kind, const struct unit *unit,
                        const struct unit *other)
{
    const struct order order = order_for(kind, unit, other);
    offer(listing, &order);
}

static void list_turn_orders(struct listing *listing)
{
    const struct turn *turn = &listing->game->turn;
    const struct sides sides = sides_of(listing->game);
    if (turn_is_over(listing->game)) {
        offer(listing, &(struct order){ORDER_TURN});
        return;
    }
    for (int i = 0; i < sides.count && !turn->side; i++)
        if (count_waiting(listing->game, sides.side[i]))
            offer(listing, &(struct order){ORDER_FIRST, .side = sides.side[i]});
    offer(listing, &(struct order){turn->phase ? ORDER_PHASE : ORDER_PASS});
}

/* A move there, and a wheel to face it. */
static void list_goal(struct listing *listing, const struct unit *unit, struct goal goal,
                      struct point point)
{
    struct order order = order_for(ORDER_MOVE, unit, NULL);
    const int bearing = bearing_of(ray_toward(&unit->place, point).way);
    order.move = (struct move_order){NO_DISTANCE};
    order.goal = goal;
    offer(listing, &order);
    order = order_for(ORDER_REORGANISE, unit, NULL);
    order.form.formation = -1;
    order.goal = goal;
    if (bearing != turned(unit->place.facing, goal.kind == FROM_UNIT ? 180 : 0) &&
        (is_solid(unit) && unit->formation != SQUARE))
        offer(listing, &order);
}

/* The few nearest enemies, and each objective. */
static void list_goals(struct listing *listing, const struct unit *unit)
{
    enum { FEW = 3 };
    const struct game *game = listing->game;
    const struct unit *enemy = nearest_enemy(game, unit, NULL);
    if (enemy)
        list_goal(listing, unit, (struct goal){FROM_UNIT, .unit = enemy->id}, enemy->place.centre);
    for (int i = 0; enemy && i < FEW; i++, enemy = nearest_enemy(game, unit, enemy))
        list_goal(listing, unit, (struct goal){TOWARD_UNIT, .unit = enemy->id},
                  enemy->place.centre);
    for (int i = 0; game->victory && i < game->victory->objectives; i++) {
        const struct point at = game->victory->objective[i].at;
        list_goal(listing, unit, (struct goal){TO_POINT, at}, at);
    }
    enemy = activation_of(game, unit).had & HAD_STAND ? NULL : outflanker_of(game, unit);
    if (enemy)
        offer_plain(listing, ORDER_STAND, unit, enemy);
}

static void list_moves(struct listing *listing, const struct unit *unit)
{
    const bool placed = is_placed(listing->game, unit);
    struct order order = order_for(ORDER_MOVE, unit, NULL);
    order.move =
        (struct move_order){NO_DISTANCE, .climb = unit->ground && !placed ? CLIMB_OUT : NO_CLIMB};
    offer(listing, &order);
    order.move.heading = AWAY;
    if (placed)
        list_goals(listing, unit);
    else if (level_in(listing->game, unit) == SHAKEN)
        offer(listing, &order);
    order.move = (struct move_order){NO_DISTANCE, true};
    offer(listing, &order);
    order = order_for(ORDER_DOWN, unit, NULL);
    order.cover = -1;
    offer(listing, &order);
    order = order_for(ORDER_REORGANISE, unit, NULL);
    order.form.formation = -1;
    if (offer(listing, &order))
        for (order.form.formation = OPEN; order.form.formation <= MASS; order.form.formation++)
            if (order.form.formation != unit->formation)
                offer(listing, &order);
}

/* With no word for its load, and with each. */
static void list_ammunition(struct listing *listing, struct order order, bool plain)
{
    struct fire_order *how = &order.fire.how;
    if (plain && offer(listing, &order))
        return;
    for (how->ammunition = SHELL; how->ammunition <= ROUND_SHOT; how->ammunition++)
        offer(listing, &order);
}

/* All its guns together, and then each kind by itself. */
static void list_machine_guns(struct listing *listing, const struct unit *machine,
                              struct order order)
{
    const unsigned fired = (unsigned)activation_of(listing->game, machine).guns_fired;
    const int guns = min_int(machine->gun_count, MAX_MACHINE_GUNS);
    const unsigned unfired = (BIT(guns) - 1) & ~fired;
    list_ammunition(listing, order, true);
    for (unsigned left = unfired, alike; left; left &= ~alike) {
        alike = guns_like_first(machine, left);
        order.fire.how.chosen = is_short_handed(machine) ? BIT(lowest_bit(alike)) : alike;
        if (alike != unfired)
            list_ammunition(listing, order, true);
    }
}

static void list_loads(struct listing *listing, const struct unit *firer, struct order order)
{
    struct fire_order *how = &order.fire.how;
    const bool artillery = guns_of_kind(listing->game->book, firer, ARTILLERY);
    if (is_crew(listing->game->book, firer)) {
        list_ammunition(listing, order,
                        guns_at_hand(firer) &&
                            (artillery || is_smoke(gun_of(listing->game->book, firer, 0))));
        how->arms = ROCKETS_ONLY;
        if (artillery)
            offer(listing, &order);
        how->arms = SMALL_ARMS_ONLY;
    }
    if (!offer(listing, &order))
        return;
    for (int way = 1; way < (firer->gun_count ? 4 : 2); way++) {
        how->volley = way & 1;
        how->rapid = way & 2;
        how->situations = how->volley ? BIT(S_VOLLEY) : 0;
        offer(listing, &order);
    }
}

/* Every face of a square that is not placed, each platoon, and the guns by themselves. */
static void list_fire(struct listing *listing, enum order_kind kind, const struct unit *firer,
                      const struct unit *enemy)
{
    const bool square = firer->formation == SQUARE && !are_placed(listing->game, firer, enemy);
    struct order order = order_for(kind, firer, enemy);
    order.fire.how = (struct fire_order){.firing = -1};
    if (is_machine(firer)) {
        list_machine_guns(listing, firer, order);
        return;
    }
    for (order.fire.face = square; order.fire.face <= 4 * square; order.fire.face++)
        list_loads(listing, firer, order);
    order.fire.face = 0;
    if (guns_of_kind(listing->game->book, firer, MACHINE_GUN) && fit(firer)) {
        order.fire.how.arms = GUNS_ONLY;
        list_loads(listing, firer, order);
        order.fire.how.arms = ANY_ARMS;
    }
    if (listing->game->book->rule[R_SPLIT_FIRE] && !is_crew(listing->game->book, firer))
        for (order.fire.how.platoon = 1; order.fire.how.platoon <= 2; order.fire.how.platoon++)
            list_loads(listing, firer, order);
}

static void list_attacks(struct listing *listing, const struct unit *unit, const struct unit *enemy)
{
    const struct game *game = listing->game;
    offer_plain(listing, ORDER_CHARGE, unit, enemy);
    if (!activation_of(game, unit).declared)
        offer_plain(listing, ORDER_DECLARE, unit, enemy);
    if (has(unit, T_HIDDEN))
        offer_plain(listing, ORDER_STEAL, unit, enemy);
    offer_plain(listing, ORDER_MELEE, unit, enemy);
    if (enemy->gun_count || has(enemy, T_GROUP)) {
        offer_plain(listing, ORDER_CAPTURE, unit, enemy);
        offer_plain(listing, ORDER_SPIKE, unit, enemy);
    }
}

static void list_commands(struct listing *listing, const struct unit *unit,
                          const struct unit *friend)
{
    struct order order = order_for(ORDER_GRANT, unit, friend == unit ? NULL : friend);
    if (friend != unit) {
        offer_plain(listing, ORDER_RALLY, friend, unit);
        offer_plain(listing, ORDER_COMMUNICATE, unit, friend);
        if (listing->game->turn.number)
            offer_plain(listing, ORDER_TRANSFER, unit, friend);
    }
    if (listing->game->turn.phase)
        for (order.word.grant = GRANT_MOVE; order.word.grant <= GRANT_CHARGE; order.word.grant++)
            offer(listing, &order);
}

static bool may_be_enemies(const struct unit *a, const struct unit *b)
{
    return a != b && !b->joined && !same_side(a, b);
}

/* It saves checking each way of firing at those who cannot be fired at in any. */
static bool is_unseen(const struct game *game, const struct unit *firer, const struct unit *other)
{
    return other->away ||
           (are_placed(game, firer, other) && !sighting_of(game, firer, other).sight);
}

static void list_shots(struct listing *listing, const struct unit *firer)
{
    const struct game *game = listing->game;
    EACH_UNIT (game, other) {
        if (!may_be_enemies(whole_of(game, firer), other) ||
            (!listing->refused && is_unseen(game, firer, other)))
            continue;
        list_fire(listing, ORDER_FIRE, firer, other);
        if (other->id == game->turn.active)
            list_fire(listing, ORDER_REACT, firer, other);
    }
}

static void list_unit_orders(struct listing *listing, const struct unit *unit)
{
    static const enum order_kind alone[] = {
        ORDER_UP,        ORDER_RECOVER, ORDER_SELF_RALLY, ORDER_PURSUE, ORDER_MOUNT,
        ORDER_DISMOUNT,  ORDER_LIMBER,  ORDER_UNLIMBER,   ORDER_RETAKE, ORDER_WITHDRAW,
        ORDER_SURRENDER, ORDER_ABANDON, ORDER_REVEAL,     ORDER_FLY,    ORDER_LAND};
    const struct game *game = listing->game;
    EACH_UNIT (game, part)
        if (part->joined == unit->id)
            list_shots(listing, part);
    if (!has(unit, T_GROUP))
        list_shots(listing, unit);
    EACH_UNIT (game, other)
        if (may_be_enemies(unit, other))
            list_attacks(listing, unit, other);
    list_moves(listing, unit);
    for (int i = 0; i < COUNT(alone); i++)
        offer_plain(listing, alone[i], unit, NULL);
    if (has(unit, T_PANIC_DUE) || unit->quality == UNTRAINED)
        offer_plain(listing, ORDER_PANIC, unit, NULL);
    EACH_UNIT (game, other)
        if (!other->joined && (other->side == unit->side || !other->side || !unit->side))
            list_commands(listing, unit, other);
    if (!activation_of(game, unit).held)
        offer_plain(listing, ORDER_HOLD, unit, NULL);
    if (is_waiting(game, unit))
        offer_plain(listing, ORDER_DONE, unit, NULL);
}

bool game_turn_orders(const struct game *game, order_fn *visit, void *data)
{
    struct listing listing = {game, {.book = game->book}, visit, NULL, data, false};
    list_turn_orders(&listing);
    return !listing.stopped;
}

bool game_orders(const struct game *game, const struct unit *only, order_fn *visit, void *data)
{
    struct listing listing = {game, {.book = game->book}, visit, NULL, data, false};
    if (!only)
        list_turn_orders(&listing);
    EACH_UNIT (game, unit)
        if (only ? unit == whole_of(game, only) : !unit->joined)
            if (is_alive(game, unit))
                list_unit_orders(&listing, unit);
    return !listing.stopped;
}

bool game_sift_orders(const struct game *game, const struct unit *unit, order_fn *visit,
                      refusal_fn *refused, void *data)
{
    assegai_error why;
    struct listing listing = {game, {.book = game->book, .error = &why}, visit, refused, data};
    if (is_alive(game, whole_of(game, unit)))
        list_unit_orders(&listing, whole_of(game, unit));
    return !listing.stopped;
}
