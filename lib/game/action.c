#include "game/action.h"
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
