#include "command/play/permits.h"
#include "game/finishing.h"
#include "game/sighting.h"
#include "game/victory.h"

#define IS_UMPIRES " is for the umpire to say: leave it out, or ask him."

/* How many of an order's units, from the first, obey whoever gives it. */
static int units_ordered(const struct order *order)
{
    switch (order->kind) {
    case ORDER_RALLY:
    case ORDER_COMMUNICATE:
    case ORDER_TRANSFER:
    case ORDER_GRANT:
    case ORDER_JOIN:
    case ORDER_REJOIN:
    case ORDER_ENTER:
        return order->units;
    default:
        return min_int(order->units, max_int(1, order->actors));
    }
}

static bool owns_units(const struct game *game, int seat, const struct order *order,
                       assegai_error *error)
{
    for (int i = 0; i < order->units; i++) {
        const struct unit *unit = unit_by_id(game, order->unit[i]);
        if (!unit)
            return not_his(error, "[unit-not-named] A player's order is about units of the battle: "
                                  "name each one, or ask `odds`.");
        /* A third unit in a charge fires for the defender. */
        if (unit->side != seat && (i < units_ordered(order) || i > max_int(1, order->actors)))
            return not_his(
                error,
                "[not-yours] %s{unit} is not yours: you give orders to the units of %s{side}.",
                is_secret(game, unit, seat) ? "That unit" : NAME(unit), side_name(game, seat));
    }
    return true;
}

static bool is_to_choose(const struct game *game)
{
    return !game->turn.phase && !game->turn.side && !turn_is_over(game);
}

bool takes_no_go(enum order_kind kind)
{
    return kind == ORDER_PANIC || kind == ORDER_CONFIDENCE || kind == ORDER_REACTION ||
           kind == ORDER_STAND || kind == ORDER_REVEAL || kind == ORDER_IDLE;
}

static bool sets_up(enum order_kind kind)
{
    return kind == ORDER_HIDE || kind == ORDER_REVEAL || kind == ORDER_IDLE || kind == ORDER_JOIN ||
           kind == ORDER_REJOIN || kind == ORDER_ENTER || kind == ORDER_SPLIT ||
           kind == ORDER_DETACH;
}

static bool may_begin_turn(const struct game *game, int seat, const struct order *order,
                           assegai_error *error)
{
    if (order->side)
        return not_his(
            error,
            "[umpires-word] Only the umpire may say who starts a turn: type `turn`{cure} alone.");
    return turn_is_over(game) || (game->turn.phase == PHASE_RALLY && side_due(game) == seat) ||
           not_his(error,
                   "[turn-not-over] Turn %d{turn} is not over: `next` says who is left to go.",
                   game->turn.number);
}

bool may_give(const struct game *game, int seat, const struct order *order, assegai_error *error)
{
    const struct turn *turn = &game->turn;
    const int due = side_due(game);
    if (!seat)
        return true;
    if (seat == ONLOOKER)
        return not_his(error, "[spectator-only-watches] A spectator only watches: take a side's "
                              "seat to give orders.");
    if (order->kind == ORDER_TURN)
        return may_begin_turn(game, seat, order, error);
    if (!owns_units(game, seat, order, error))
        return false;
    if (!turn->number && last_turn_of(game) && !sets_up(order->kind))
        return not_his(error, "[not-begun] The battle has not begun: `turn`{cure} begins it.");
    if (is_to_choose(game) && turn->chooser != seat && !takes_no_go(order->kind))
        return not_his(error,
                       "[not-your-choice] It is for %s{side} to choose who starts: wait for that.",
                       side_name(game, turn->chooser));
    if (order->kind == ORDER_FIRST && turn->number && !is_to_choose(game))
        return not_his(
            error,
            "[no-choice-now] There is no choice of who starts now: `next` says what is due.");
    if (!order->units && due && due != seat)
        return not_his(error,
                       "[not-your-go] It is the %s of %s{side}, who must end it: wait for yours.",
                       turn->phase ? "phase" : "go", side_name(game, due));
    if (order->kind == ORDER_DECLARE && seat != turn->initiative && is_initiative_declaring(game))
        return not_his(error,
                       "[declares-second] The side with the initiative declares first: wait until "
                       "%s{side} has finished.",
                       side_name(game, turn->initiative));
    if (order->kind == ORDER_PHASE && turn->phase && order->phase > turn->phase + 1)
        return not_his(
            error,
            "[umpires-word] Only the umpire may pass over phases: type `phase`{cure} alone.");
    return order->kind != ORDER_HIDE || !turn->number ||
           not_his(error, "[too-late-to-hide] Once turns have begun, only the umpire may hide a "
                          "unit: ask him.");
}

int side_awaited(const struct game *game)
{
    return is_to_choose(game) ? game->turn.chooser : side_due(game);
}

bool has_the_go(struct call *call)
{
    const struct game *game = call->game;
    const int due = side_awaited(game);
    return !due || due == call->seat ||
           not_his(call->error, "[not-your-go] It is the go of %s{side}: wait for yours.",
                   side_name(game, due));
}

static bool says_only(const struct description *words, unsigned properties_allowed,
                      uint64_t traits_allowed)
{
    return !(words->given & ~properties_allowed) && !((words->on | words->off) & ~traits_allowed) &&
           !words->gains && !words->loses && !words->template && !words->figures && !words->rearm &&
           !words->bare;
}

/* Where nothing is measured, a player reports how the units stand to one another. Guns after the
 * name of a machine only pick out those that fire. */
static bool may_describe(struct call *call, int index, bool measured)
{
    const struct request *request = &call->request;
    const struct party *party = &request->party[index];
    const unsigned seen = BIT(P_COVER) | BIT(P_GROUND) | BIT(P_STRUCK) | BIT(P_FIGHTING);
    const uint64_t sighted = TRAIT(T_ENFILADED) | TRAIT(T_HIGHER_GROUND);
    const bool picks_guns = !index && request->chosen;
    if (says_only(&party->description, measured ? 0 : seen, measured ? 0 : sighted) &&
        (!party->description.guns || picks_guns))
        return true;
    return not_his(call->error,
                   "[umpire-changes-unit] Only the umpire may change %s{unit}%s: leave out the "
                   "words after its name, or try them with `odds`.",
                   NAME(party->named), measured ? ", or what the table measures" : "");
}

static bool may_say(struct call *call, bool measured)
{
    static const enum option umpires[] = {O_RANGE_DIE, O_ROUNDS, O_WITHDRAWS},
                             reported[] = {O_RANGE, O_BAND, O_FIRING, O_CLIMB};
    const struct options *options = &call->request.options;
    const struct order *order = &call->request.order;
    for (int i = 0; i < COUNT(umpires); i++)
        if (options->given[umpires[i]])
            return not_his(call->error, "[umpires-word] `%s`{word}" IS_UMPIRES,
                           options->given[umpires[i]]->name);
    if (!measured)
        return true;
    for (int i = 0; i < COUNT(reported); i++)
        if (options->given[reported[i]])
            return not_his(call->error, "[umpires-word] On a table, `%s`{word}" IS_UMPIRES,
                           options->given[reported[i]]->name);
    if (order->kind == ORDER_REORGANISE && order->form.exposed == SCREENED)
        return not_his(call->error, "[umpires-word] On a table, `%s`{word}" IS_UMPIRES,
                       options->given[O_EXPOSED]->name);
    if (options->path.legs || (order->kind == ORDER_MOVE && order->move.cover) ||
        ((order->kind == ORDER_DOWN || order->kind == ORDER_WITHDRAW) && order->cover > 0))
        return not_his(call->error,
                       "[umpires-word] On a table, the cover or the ground" IS_UMPIRES);
    return !is_fire(order->kind) || !(options->situations & ~BIT(S_VOLLEY)) ||
           not_his(call->error,
                   "[umpires-word] On a table, what else shakes the target" IS_UMPIRES);
}

bool may_give_request(struct call *call)
{
    const struct request *request = &call->request;
    const struct description *whole =
        &request->party[min_int(request->parties, MAX_PARTS)].description;
    bool measured = true;
    /* One that is ready made has been allowed, or has the defender's own choices in it. */
    if (!call->seat || (request->is_order && request->kind == A_CHARGE))
        return true;
    if (!may_give(call->game, call->seat, &request->order, call->error))
        return false;
    for (int i = 0; i < request->parties; i++)
        measured = measured && is_placed(call->game, request->party[i].named);
    for (int i = 0; i < request->parties; i++)
        if (!may_describe(call, i, measured))
            return false;
    if (request->order.kind == ORDER_JOIN &&
        !says_only(whole, BIT(P_FORMATION) | BIT(P_RANKS) | BIT(P_WIDTH), 0))
        return not_his(call->error,
                       "[umpires-word] All but the formation, its ranks and its width" IS_UMPIRES);
    return may_say(call, measured);
}
