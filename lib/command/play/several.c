/* One line for several orders: a list of units or a whole side, further requests after `and`,
 * the parts of a formation that fires, `twice`, and a closing `done`. */
#include "base/utf8.h"
#include "command/grammar/read.h"
#include "command/play/each.h"
#include "command/play/permits.h"
#include "command/play/play.h"
#include "command/play/salvo.h"
#include "game/engine.h"
#include "game/turn.h"
#include <string.h>

struct batch {
    handler_fn *run;
    bool activates;             /* each order uses its unit's activation */
    int count, unit[MAX_UNITS]; /* none if the request is run just as it stands */
    int obeyed;                 /* of this request and those before */
    int distance;               /* that the last unit covered in all */
};

static bool list_side(struct call *call, struct batch *batch)
{
    const int side = call->request.whole_side;
    const char *name = side_name(call->game, side);
    const bool activates =
        call->game->turn.number && (batch->activates || call->command->order == ORDER_DONE);
    const struct unit *alike = NULL;
    EACH_UNIT (call->game, unit) {
        const bool secret = is_secret(call->game, unit, viewer_of(call));
        if (secret && !names_any_unit(call))
            continue;
        if (unit->side == side && !unit->joined &&
            (activates ? is_waiting : is_alive)(call->game, unit))
            batch->unit[batch->count++] = unit->id;
        alike = !secret && utf8_after_prefix(unit->name, name) ? unit : alike;
    }
    if (alike && batch->count > 1)
        add_notice(
            call,
            "[whole-side] %s{side} is the whole side; for %s{unit} alone, type more of its name.",
            titled(name).text, NAME(alike));
    return batch->count ||
           refuse(call->error, "sides", "[nobody-left] That side has nobody left%s.",
                  activates ? " to go" : "");
}

static bool list_units(struct call *call, struct batch *batch)
{
    const struct request *request = &call->request;
    batch->count = 0;
    if (request->whole_side)
        return list_side(call, batch);
    EACH_VALUE (request, value)
        if ((request->for_each || request->goes_on || batch->obeyed) && is_keyed(value, "unit") &&
            value->unit && batch->count < MAX_UNITS)
            batch->unit[batch->count++] = value->unit;
    return true;
}

/* Ends the activation in hand, unless it is that of the unit which is to be ordered next. */
static bool finish_acting(struct call *call, const struct unit *next)
{
    const struct game *game = call->game;
    const struct unit *acting = acting_unit(game);
    struct outcome outcome;
    if (!acting || (next && head_of(game, whole_of(game, next)) == head_of(game, acting)))
        return true;
    const struct order done = {ORDER_DONE, 1, 1, {acting->id}};
    return may_give(game, call->seat, &done, call->error) &&
           game_apply(call->game, &call->play, &done, &outcome);
}

static json_t *last_order(const struct call *call)
{
    const json_t *each = json_object_get(call->root, "each");
    return json_array_get(each, json_array_size(each) - 1);
}

/* A second try at what has worked would only be refused. */
static bool is_worth_repeating(const struct call *call)
{
    const struct unit *unit = unit_in(&call->request, 0);
    if (call->command->order == ORDER_RECOVER)
        return unit->suppression && !has(unit_before(&call->request, 0), T_PANICKED);
    return call->command->order != ORDER_DOWN || !has(unit, T_IN_POSITION);
}

/* A unit that has arrived, or has come up against something, keeps its second action. */
static bool stops_after_one(struct call *call)
{
    if (!breaks_rule(call->error, "table") && !breaks_rule(call->error, "terrain"))
        return false;
    error_prefix(call->error, "Only one move");
    put_notice(call->result, call->error);
    return true;
}

static bool wheel_first(struct call *call, struct batch *batch, const struct unit *unit)
{
    const struct command *move = call->command;
    if (!said(&call->request, "place"))
        return bad_input(call->error, "[needs-place] Wheel which way? Say where it is to go, as in "
                                      "`to 36,10`.");
    call->command = call->request.command = command_named(call->context, "wheel");
    const bool good = run_one(call, batch->run, unit);
    call->command = call->request.command = move;
    return good;
}

static bool run_for_one(struct call *call, struct batch *batch, const struct unit *unit)
{
    const struct unit *named = unit ? unit : call->request.party->named;
    if (is_salvo(call->command, named))
        return run_salvo(call, batch->run, named, &call->request.options);
    if (said(&call->request, "wheel") && !wheel_first(call, batch, unit))
        return false;
    if (!run_one(call, batch->run, unit))
        return false;
    batch->distance = inches_in(last_order(call), "distance");
    if (!said(&call->request, "twice") || !is_worth_repeating(call))
        return true;
    if (!run_one(call, batch->run, unit))
        return stops_after_one(call);
    batch->distance += inches_in(last_order(call), "distance");
    return true;
}

/* A refused line is dropped whole, so the player must be told that the first unit did not go. */
static bool explain_refusal(struct call *call, const struct batch *batch, const struct unit *unit)
{
    const int code = call->error->code;
    if (call->request.whole_side && is_secret(call->game, unit, viewer_of(call)) &&
        (code == ASSEGAI_ERROR_REFUSED || code == ASSEGAI_ERROR_INPUT))
        return refuse(call->error, "sides",
                      "[not-whole-side] That cannot be done to the whole side: name its units.");
    if (unit && batch->obeyed && !has_scouted(call) && breaks_rule(call->error, "alternation"))
        error_prefix(call->error, "%s cannot go next, so nobody has gone", NAME(unit));
    return false;
}

/* Of a whole side, those who cannot obey are passed over, and the reply says why. */
static bool run_batch(struct call *call, struct batch *batch)
{
    struct passed passed = {{""}};
    for (int i = 0; i < max_int(1, batch->count); i++) {
        const struct unit *unit = batch->count ? unit_by_id(call->game, batch->unit[i]) : NULL;
        if (batch->obeyed && batch->activates && !finish_acting(call, unit))
            return false;
        const int edits = call->battle->draft.edits;
        if (run_for_one(call, batch, unit))
            batch->obeyed++;
        else if (unit && call->request.whole_side && call->error->code == ASSEGAI_ERROR_REFUSED &&
                 edits == call->battle->draft.edits && (batch->obeyed || i + 1 < batch->count))
            pass_over(call, &passed, unit);
        else
            return explain_refusal(call, batch, unit);
    }
    tell_of_passed(call, &passed);
    return !said(&call->request, "done") || finish_acting(call, NULL);
}

/* After a failure, whether the orders so far must stand. The failure is then only a notice. */
static bool stands_so_far(struct call *call)
{
    const int code = call->error->code;
    if (!has_scouted(call) || code == ASSEGAI_ERROR_MEMORY || code == ASSEGAI_ERROR_CANCELLED)
        return false;
    call->source.failed = false;
    error_prefix(call->error, "The rest was not done");
    put_notice(call->result, call->error);
    return true;
}

/* The reply has the keys of the last order, beside the list of them all. */
static bool run_batches(struct call *call, struct batch *batch)
{
    const char *key;
    json_t *value;
    bool good = list_units(call, batch) && run_batch(call, batch);
    while (good && call->request.goes_on)
        good = read_as_known(call, read_next_request) && list_units(call, batch) &&
               run_batch(call, batch);
    good = good || stands_so_far(call);
    json_object_foreach (good ? last_order(call) : NULL, key, value)
        if (!strcmp(key, "distance"))
            put_inches(call->result, call->root, key, batch->distance);
        else if (strcmp(key, "title") != 0)
            put_value(call->result, call->root, key, json_incref(value));
    return good;
}

/* A unit that has only fire left is `done` once its own player, or the umpire, goes on to another.
 */
static bool finish_firing(struct call *call)
{
    const struct request *request = &call->request;
    const enum order_kind kind = call->command->order;
    const struct unit *acting = call->game->turn.phase ? NULL : acting_unit(call->game);
    if (!kind || takes_no_go(kind) || !acting ||
        activation_of(call->game, acting).actions < ACTIONS ||
        (call->seat && call->seat != acting->side))
        return true;
    const struct unit *next = request->party[kind == ORDER_RALLY && request->parties > 1].named;
    const bool is_its_own =
        next ? whole_id(next) == acting->id
             : request->whole_side == acting->side || (kind == ORDER_DONE && !request->whole_side);
    if (is_its_own || (!next && request->parties && !request->whole_side))
        return true;
    add_notice_of(call, acting, "[fire-ended] %s{unit} fires no more in its go.", NAME(acting));
    return finish_acting(call, next);
}

bool run_for_each(struct call *call, handler_fn *run)
{
    const struct request *request = &call->request;
    struct batch batch;
    if (!finish_firing(call))
        return false;
    if (!request->for_each && !request->goes_on && !is_several(request) && !said(request, "done") &&
        !is_salvo(call->command, request->party->named))
        return run(call);
    batch.run = run;
    batch.activates = has_keyword(call->command->pattern, "done");
    batch.obeyed = batch.distance = 0;
    return run_batches(call, &batch);
}
