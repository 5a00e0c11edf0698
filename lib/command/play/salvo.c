#include "command/play/salvo.h"
#include "command/grammar/order_fields.h"
#include "command/play/each.h"
#include "game/shots.h"
#include "rules/troops.h"

struct salvo {
    struct order order; /* as it was given to the whole */
    int parts, part[MAX_PARTS];
    struct shape shape;
    struct frontage frontage;
    bool loads, rapid; /* some part has a use for a load, and for `rapid` */
};

static bool takes_load(const struct rulebook *book, const struct unit *part)
{
    for (int i = 0; i < guns_at_hand(part); i++)
        if (takes_ammunition(gun_of(book, part, i)))
            return true;
    return false;
}

static bool has_rapid_gun(const struct rulebook *book, const struct unit *part)
{
    for (int i = 0; i < guns_at_hand(part); i++)
        if (gun_of(book, part, i)->rapid)
            return true;
    return false;
}

static bool begin_salvo(struct call *call, const struct unit *whole, const struct options *options,
                        struct salvo *salvo)
{
    const struct game *game = call->game;
    struct request *request = &call->request;
    struct body body;
    if (!muster(game, whole, &body, call->error) || !has_anyone(&body.unit, call->error))
        return false;
    make_order(request, options);
    *salvo = (struct salvo){request->order, .shape = shape_of(&body.unit)};
    salvo->order.actors = request->actors;
    salvo->order.units = request->parties;
    salvo->order.unit[1] = request->party[1].id;
    salvo->parts = parts_in_firing_order(game, whole, salvo->part);
    salvo->frontage =
        frontage_for(game, body.part[0], salvo->shape, request->party[1].named, &salvo->order);
    if (salvo->order.fire.how.firing >= 0)
        salvo->frontage = (struct frontage){salvo->order.fire.how.firing};
    for (int i = 0; i < salvo->parts; i++) {
        salvo->loads |= takes_load(game->book, &game->unit[salvo->part[i]]);
        salvo->rapid |= has_rapid_gun(game->book, &game->unit[salvo->part[i]]);
    }
    return true;
}

/* The first part that has yet to fire its small arms, or else the first of all. */
static const struct unit *next_to_fire(const struct game *game, const struct salvo *salvo)
{
    for (int i = 0; i < salvo->parts; i++) {
        const struct unit *part = unit_by_id(game, salvo->part[i]);
        if (!stands_at_guns(part) && !has_fired_small_arms(game, part, salvo->shape))
            return part;
    }
    return unit_by_id(game, *salvo->part);
}

/* A word that no part has a use for stays, so that it is refused. */
static void suit_words(const struct rulebook *book, const struct salvo *salvo,
                       const struct unit *part, bool guns, struct fire_order *how)
{
    const bool guns_wanted = salvo->order.fire.how.arms != SMALL_ARMS_ONLY;
    if (guns && takes_load(book, part))
        how->ammunition = how->ammunition ? how->ammunition : BEST_AMMUNITION;
    else if (salvo->loads && guns_wanted)
        how->ammunition = NO_AMMUNITION;
    if (salvo->rapid && guns_wanted && !(guns && has_rapid_gun(book, part)))
        how->rapid = false;
}

/* Puts the order for one part in the request. False if the part has nothing left that bears, though
 * the order is there even then. */
static bool order_part(struct call *call, const struct salvo *salvo, const struct unit *part)
{
    const struct game *game = call->game;
    const struct frontage frontage = salvo->frontage;
    struct order *order = &call->request.order;
    struct fire_order *how = &order->fire.how;
    *order = salvo->order;
    order->unit[0] = part->id;
    call->request.is_order = true;
    const bool guns = how->arms != SMALL_ARMS_ONLY && has_guns_to_fire(game, part);
    const bool small_arms =
        (how->arms == SMALL_ARMS_ONLY || (how->arms == ANY_ARMS && !stands_at_guns(part))) &&
        has_places(part, frontage) && !has_fired_small_arms(game, part, salvo->shape);
    suit_words(game->book, salvo, part, guns, how);
    if (small_arms && !stands_at_guns(part) && !how->platoon)
        how->firing = figures_to_fire(game, part, salvo->shape, frontage);
    else if (guns && !stands_at_guns(part) && how->arms == ANY_ARMS)
        how->arms = GUNS_ONLY;
    return guns || small_arms;
}

/* A question has one answer for all the parts. */
static bool run_part(struct call *call, handler_fn *run, const struct unit *part)
{
    if (!is_what_if(call))
        return run_one(call, run, part);
    name_party(call->request.party, part);
    return run(call);
}

/* A part that cannot join in its formation's volley fires as it can. */
static bool fire_part(struct call *call, handler_fn *run, const struct unit *part)
{
    struct fire_order *how = &call->request.order.fire.how;
    if (run_part(call, run, part))
        return true;
    if (call->error->code != ASSEGAI_ERROR_REFUSED || !how->volley || !is_formed(part))
        return false;
    how->volley = false;
    how->situations &= ~BIT(S_VOLLEY);
    return run_part(call, run, part);
}

/* Parts that cannot fire are passed over, and the reply says why, unless they have only a handful
 * of small arms. If none can, the refusal is that of the first, or else of the next to fire. */
static bool fire_parts(struct call *call, handler_fn *run, struct salvo *salvo)
{
    const struct game *game = call->game;
    struct passed passed = {{""}};
    assegai_error first = {0};
    int fired = 0;
    for (int i = 0; i < salvo->parts; i++) {
        const struct unit *part = unit_by_id(game, salvo->part[i]),
                          *target = unit_by_id(game, salvo->order.unit[1]);
        if (fired && target && !is_alive(game, whole_of(game, target)))
            break;
        if (!order_part(call, salvo, part))
            continue;
        if (fire_part(call, run, part)) {
            if (call->request.order.fire.how.arms < GUNS_ONLY)
                salvo->frontage.taken += places_wanted(part, salvo->frontage);
            fired++;
            continue;
        }
        if (call->error->code != ASSEGAI_ERROR_REFUSED)
            return false;
        if (!guns_at_hand(part) && small_arms_in(game->book, part) < LEAST_FORMED)
            continue;
        first = first.code ? first : *call->error;
        if (!is_what_if(call) || call->play.steps)
            pass_over(call, &passed, part);
    }
    tell_of_passed(call, &passed);
    if (fired || first.code) {
        *call->error = fired ? (assegai_error){0} : first;
        return fired;
    }
    const struct unit *next = next_to_fire(game, salvo);
    order_part(call, salvo, next);
    return run_part(call, run, next);
}

bool run_salvo(struct call *call, handler_fn *run, const struct unit *whole,
               const struct options *options)
{
    struct salvo salvo;
    const bool good = begin_salvo(call, whole, options, &salvo) && fire_parts(call, run, &salvo);
    call->request.is_order = false;
    return good;
}
