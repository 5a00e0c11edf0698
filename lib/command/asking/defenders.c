/* The defender's own choices: to stand a charge or withdraw, and whether to react. */
#include "base/utf8.h"
#include "command/asking/asking.h"
#include "command/asking/inside.h"
#include "command/grammar/order_text.h"
#include "command/play/permits.h"
#include "game/bearings.h"
#include "game/engine.h"
#include "game/sighting.h"
#include "game/turn.h"
#include <stdlib.h>

static bool is_legal(const struct call *call, const struct order *order)
{
    return game_check(call->game, &(struct play){.book = call->play.book}, order);
}

static bool is_allowed(const struct call *call, const struct order *order)
{
    struct play play = {.book = call->play.book, .forced = call->play.forced};
    return game_check(call->game, &play, order);
}

/* The charge with a third unit's fire. */
static struct order with_support(struct order charge, const struct unit *unit, int range)
{
    charge.unit[charge.units++] = unit->id;
    charge.charge.support_range = range;
    return charge;
}

/* A charge is legal with a third unit that has no fire to give. */
static bool has_fire_for(const struct call *call, const struct unit *unit, int range)
{
    const struct unit *charger = call->request.party->named;
    struct play play = {.book = call->play.book};
    struct body firer, target;
    struct fire_plan plan;
    if (range == NO_DISTANCE)
        range = carry_between(call->game, unit, charger);
    return muster(call->game, unit, &firer, NULL) && muster(call->game, charger, &target, NULL) &&
           plan_defensive_fire(&play, &firer.unit, &target.unit,
                               aspect_of(&target.unit, &firer.unit), range, &plan);
}

struct reaction {
    const struct call *call;
    int mover, range;
    struct order order; /* the best so far */
};

/* A volley, or else the load for the closest range, which is listed last; or else the first. */
static bool is_better(const struct fire_order *how, const struct order *best)
{
    return !best->kind || (!best->fire.how.volley && (how->volley || how->ammunition));
}

static bool weigh_reaction(const struct order *listed, void *data)
{
    struct reaction *reaction = data;
    struct order order = *listed;
    if (order.kind != ORDER_REACT || order.unit[1] != reaction->mover)
        return true;
    order.fire.how.range = reaction->range;
    if (is_better(&order.fire.how, &reaction->order) && is_legal(reaction->call, &order))
        reaction->order = order;
    return true;
}

/* The order by which the unit would react to the one in hand, or one of no kind. */
static struct order reaction_of(const struct call *call, const struct unit *unit, int range)
{
    const struct order *order = &call->request.order;
    if (order->kind != ORDER_MOVE) {
        const struct order supported = with_support(*order, unit, range);
        return is_legal(call, &supported) && has_fire_for(call, unit, range)
                   ? supported
                   : (struct order){NO_ORDER};
    }
    struct reaction reaction = {call, order->unit[0], range};
    game_orders(call->game, unit, weigh_reaction, &reaction);
    return reaction.order;
}

static bool could_react(const struct call *call, const struct unit *unit)
{
    const struct unit *mover = call->request.party->named;
    return is_asked(call->asks, unit) && !(unit->standing & NEVER_REACTS) &&
           !same_side(unit, mover) && is_waiting(call->game, unit) &&
           reaction_of(call, unit, are_placed(call->game, unit, mover) ? NO_DISTANCE : 0).kind;
}

static bool is_same_player(const struct unit *one, const struct unit *other)
{
    return one->side == other->side && utf8_same(one->player, other->player);
}

/* To ask a player only of hidden units would give them away. */
static struct question reaction_question(const struct call *call, const struct unit *first,
                                         bool *considered)
{
    const struct unit *mover = call->request.party->named;
    struct question question = question_for(first, WANTS_NOTHING);
    question.unit = 0;
    question.purpose = phrase("whether to react to %s", NAME(mover));
    question.key[0] = answer_key(first->player, first->side_name, 0);
    EACH_UNIT (call->game, unit) {
        if (considered[unit->id] || !is_same_player(unit, first))
            continue;
        considered[unit->id] = true;
        if (question.count == MOST_THROWN || !could_react(call, unit))
            continue;
        question.item[question.count++] = unit->id;
        question.wanted = has(unit, T_HIDDEN) ? question.wanted : WANTS_REACTION;
        if (!are_placed(call->game, unit, mover))
            question.range_key = answer_key(first->player, "range", 0);
    }
    return question;
}

/* A formation's fire is ordered whole, and finds each part's load for itself. */
static bool fire_at_mover(struct call *call, const struct unit *unit, struct order order)
{
    const struct scribe scribe = scribe_for(call->context, call->game, true);
    struct giver giver = {unit->side};
    struct buffer line = {0};
    copy_text(giver.person, sizeof giver.person, unit->player);
    if (has(unit, T_GROUP))
        order = (struct order){ORDER_REACT,
                               2,
                               1,
                               {unit->id, order.unit[1]},
                               .fire.how = {.range = order.fire.how.range,
                                            .volley = order.fire.how.volley,
                                            .firing = order.fire.how.firing}};
    write_order(&scribe, &order, &line);
    const bool good = line.failed ? no_memory(call->error)
                                  : run_inside(call, line.data, &giver,
                                               put_object(call->result, call->root, "reaction"));
    buffer_free(&line);
    return good;
}

static bool react(struct call *call, const struct question *question, int id)
{
    struct request *request = &call->request;
    const struct unit *unit = unit_by_id(call->game, id);
    const struct answer *range = take_answer(call->asks, question->range_key);
    if (!unit)
        return true;
    const struct order order = reaction_of(call, unit, range ? range->value - 1 : NO_DISTANCE);
    call->asks->is_bad_answer = !order.kind;
    if (!order.kind)
        return refuse(call->error, "reaction-fire",
                      "[cannot-react] %s{unit} cannot fire that far: name another unit, or `answer "
                      "none`{cure}.",
                      NAME(unit));
    add_summary_of(call, unit, "[reacts] %s{unit} spends its go on reaction fire.", NAME(unit));
    if (request->order.kind == ORDER_MOVE)
        return fire_at_mover(call, unit, order);
    request->order = order;
    name_party(&request->party[request->parties++], unit);
    free(request->body);
    request->body = NULL;
    return true;
}

/* Each player is asked in turn, since only one unit may react. */
static bool consult_on_reaction(struct call *call)
{
    struct asks *asks = call->asks;
    bool considered[MAX_UNITS + 1] = {false};
    if (!asks || !call->game->turn.number || call->game->turn.phase)
        return true;
    EACH_UNIT (call->game, unit) {
        if (considered[unit->id] || !is_asked(asks, unit))
            continue;
        const struct question question = reaction_question(call, unit, considered);
        const struct answer *answer = question.wanted ? take_answer(asks, *question.key) : NULL;
        if (answer && answer->value != DECLINES)
            return react(call, &question, answer->value - DECLINES);
        if (!question.wanted || answer)
            continue;
        if (call->request.order.kind == ORDER_MOVE)
            return put_question(asks, &question);
        asks->deferred = question;
        break;
    }
    return true;
}

static bool consult_on_charge(struct call *call, const struct unit *defender)
{
    struct request *request = &call->request;
    struct order withdrawal = request->order;
    const int key = answer_key(defender->name, "stand", 0);
    withdrawal.charge.withdraws = true;
    request->is_order = true;
    if (request->order.charge.withdraws || request->parties > request->actors + 1)
        return true;
    const bool has_choice = !(defender->standing & ALWAYS_STANDS) && is_allowed(call, &withdrawal);
    const struct answer *answer = call->asks ? take_answer(call->asks, key) : NULL;
    if (has_choice &&
        (answer ? answer->value == WITHDRAWS : defender->standing & ALWAYS_WITHDRAWS)) {
        request->order = withdrawal;
        return true;
    }
    if (!has_choice || answer || !call->asks || !is_asked(call->asks, defender))
        return consult_on_reaction(call);
    struct question *question = &call->asks->deferred;
    *question = question_for(defender, WANTS_STAND);
    question->purpose = phrase("whether %s stands or withdraws", NAME(defender));
    question->key[0] = key;
    return true;
}

static bool is_second_move(const struct call *call)
{
    const struct unit *mover = call->request.party->named;
    if (!call->asks || !mover || call->command->order != ORDER_MOVE)
        return false;
    const struct activation act = activation_of(call->game, mover);
    return act.moves == 1 && act.actions == 1 && !act.committed;
}

/* An order that is going to be refused is left for that. */
bool consult_defenders(struct call *call)
{
    struct request *request = &call->request;
    const enum order_kind kind = call->command->order;
    const struct unit *defender =
        kind == ORDER_CHARGE || kind == ORDER_STEAL ? request->party[request->actors].named : NULL;
    const bool has_say = defender && (call->asks || defender->standing & ALWAYS_WITHDRAWS);
    if (!(has_say || is_second_move(call)) || !request->party->named)
        return true;
    if (!assemble_request(call, &request->options, NULL, 0) || !may_give_request(call) ||
        !is_allowed(call, &request->order))
        return true;
    return has_say ? consult_on_charge(call, defender) : consult_on_reaction(call);
}
