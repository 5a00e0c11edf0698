/* Makes the request's order from its action words. */
#include "command/request.h"

static struct fire_order fire_order(const struct options *options)
{
    return (struct fire_order){.range = option_or(options, O_RANGE, NO_DISTANCE),
                               .band = option_or(options, O_BAND, 0),
                               .range_die = option_or(options, O_RANGE_DIE, 0),
                               .firing = option_or(options, O_FIRING, -1),
                               .platoon = option_or(options, O_PLATOON, 0),
                               .ammunition = option_or(options, O_AMMUNITION, NO_AMMUNITION),
                               .arms = option_or(options, O_ARMS, ANY_ARMS),
                               .volley = options->situations & BIT(S_VOLLEY),
                               .rapid = options->given[O_RAPID],
                               .to_flank = options->given[O_TO_FLANK],
                               .situations = options->situations};
}

static void make_charge(const struct options *options, int actors, struct charge_order *charge)
{
    *charge = (struct charge_order){.support_range = options->value[O_REACT],
                                    .rounds = option_or(options, O_ROUNDS, 0),
                                    .path = options->path,
                                    .half = options->given[O_HALF],
                                    .dismount = options->given[O_DISMOUNT],
                                    .withdraws = options->given[O_WITHDRAWS]};
    for (int i = 0; i < actors; i++)
        charge->range[i] =
            i && options->ranges ? options->range[i - 1] : option_or(options, O_RANGE, NO_DISTANCE);
}

void make_order(struct request *request, const struct options *options)
{
    struct order *order = &request->order;
    order->units = request->parties;
    order->actors = request->actors;
    for (int i = 0; i < request->parties; i++)
        order->unit[i] = request->party[i].named ? request->party[i].named->id : 0;
    switch (order->kind) {
    case ORDER_FIRE:
    case ORDER_REACT:
        order->fire.how = fire_order(options);
        order->fire.how.chosen = request->chosen;
        order->fire.face = option_or(options, O_FACE, -1) + 1;
        break;
    case ORDER_HOLD:
        order->platoon = option_or(options, O_PLATOON, 0);
        break;
    case ORDER_DECLARE:
    case ORDER_CHARGE:
    case ORDER_STEAL:
    case ORDER_MELEE:
        make_charge(options, request->actors, &order->charge);
        break;
    case ORDER_MOVE:
    case ORDER_PURSUE:
        order->move.combat = options->given[O_COMBAT];
        order->move.heading = option_or(options, O_STANCE, ANY_HEADING);
        order->move.climb = option_or(options, O_CLIMB, NO_CLIMB);
        order->move.path = options->path;
        break;
    case ORDER_REORGANISE:
        order->form.exposed = options->given[O_EXPOSED];
        break;
    case ORDER_CONFIDENCE:
    case ORDER_REACTION:
        order->test.situations = options->situations;
        order->test.threat = option_or(options, O_THREAT, NO_TEST);
        break;
    case ORDER_RALLY:
    case ORDER_COMMUNICATE:
    case ORDER_TRANSFER:
    case ORDER_GRANT:
        order->word.range = option_or(options, O_RANGE, NO_DISTANCE);
        order->word.skipped = option_or(options, O_SKIP, 0);
        break;
    default:
        break;
    }
}
