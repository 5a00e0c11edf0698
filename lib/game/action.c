#include "game/action.h"
#include "game/bearings.h"
#include "game/colours.h"
#include "game/meetings.h"
#include "game/turn.h"

static int range_or_last(const struct game *game, int given, const struct unit *a,
                         const struct unit *b)
{
    return given == NO_DISTANCE && a->id && b->id ? remembered_range(game, a, b) : given;
}

static void aim(const struct game *game, const struct body *body, struct fire_order *how)
{
    const struct unit *firer = &body[0].unit, *target = &body[1].unit;
    if (!how->band && !how->range_die)
        how->range = range_or_last(game, how->range, firer, target);
    if (firer->joined && !how->platoon && how->firing < 0)
        how->firing = how->to_flank ? body->stands_in.flank : body->stands_in.ahead;
    how->aspect = aspect_of(firer, target);
    how->situations = with_colours_seen(game, target, how->situations);
}

void action_of(const struct game *game, const struct order *order, struct body *body,
               struct action *action)
{
    action->body = body;
    action->actors = order->actors;
    action->bodies = order->units;
    if (is_fire(order->kind)) {
        action->kind = A_FIRE;
        action->fire = order->fire.how;
        aim(game, body, &action->fire);
    } else if (order->kind == ORDER_CONFIDENCE || order->kind == ORDER_REACTION) {
        action->kind = order->kind == ORDER_REACTION ? A_REACTION : A_CONFIDENCE;
        action->situations = order->test.situations;
        if (order->kind == ORDER_CONFIDENCE)
            action->situations = with_colours_seen(game, &body->unit, action->situations);
        action->threat = order->test.threat;
    } else {
        const struct unit *defender = &target_of(action)->unit;
        struct charge_order *charge = &action->charge;
        action->kind = order->kind == ORDER_MELEE ? A_MELEE : A_CHARGE;
        *charge = order->charge;
        /* In the phased turn a unit fires once, whether at a charge or not. */
        if (game->turn.phase && defender->id)
            charge->fire =
                activation_of(game, defender).fired ? NO_DEFENSIVE_FIRE : FIRE_BEFORE_STAND;
        for (int i = 0; i < order->actors; i++) {
            charge->aspect[i] = aspect_of(&body[i].unit, defender);
            if (action->kind == A_CHARGE)
                charge->range[i] = range_or_last(game, charge->range[i], &body[i].unit, defender);
        }
    }
}

/* Whether it has declared on the one who now charges it, and is still able to go. */
static bool charges_back(const struct game *game, const struct unit *unit,
                         const struct unit *attacker)
{
    return game->turn.phase && attacker->id && activation_of(game, unit).declared == attacker->id &&
           activation_of(game, attacker).declared == unit->id && !unit->suppression &&
           !is_beaten(unit) && !has(unit, T_PANICKED);
}

/* In halves, since a unit without the initiative makes a half charge. */
static int charging_move(const struct game *game, const struct unit *unit)
{
    return move_of(game->book, unit) * (unit->side == game->turn.initiative ? 2 : 1);
}

int counter_charge(const struct game *game, const struct order *order, const struct body *body)
{
    const struct unit *attacker = &body[0].unit, *defender = &body[1].unit;
    if (order->kind != ORDER_CHARGE || order->actors != 1 || order->charge.withdraws ||
        order->charge.range[0] != NO_DISTANCE || !charges_back(game, defender, attacker) ||
        !are_placed(game, attacker, defender))
        return NO_DISTANCE;
    const int own = charging_move(game, defender), both = own + charging_move(game, attacker);
    return gap_between(attacker, defender) * own / max_int(1, both);
}

bool measure_action(const struct game *game, struct play *play, const struct order *order,
                    struct action *action)
{
    if (!take_bearings(game, play, order, action))
        return false;
    const int share =
        action->kind == A_CHARGE ? counter_charge(game, order, action->body) : NO_DISTANCE;
    if (share == NO_DISTANCE)
        return true;
    struct unit *defender = &target_of(action)->unit;
    action->charge.range[0] -= share;
    action->charge.fire = NO_DEFENSIVE_FIRE;
    action->charge.aspect[0].cover = NO_COVER;
    defender->traits &= ~LYING;
    stage(play, "Meeting");
    say(play, "%s charges too, and covers %s\" of the gap", NAME(defender), INCHES(share));
    return true;
}
