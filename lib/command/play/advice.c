/* `advise`: what the computer would do, on a table or from distances that the player gives. */
#include "command/play/computer.h"
#include "command/play/permits.h"
#include "game/meetings.h"
#include "opponent/plan.h"

struct generator choice_dice_of(const struct battle *battle)
{
    return generator_for_trial(~battle->generator.state, (uint64_t)battle->cursor);
}

/* Distances that are not typed are the ranges of the last fights, where neither has moved since. */
static bool take_distances(struct call *call, const struct unit *unit, int *distance)
{
    const struct game *game = call->game;
    bool any = false, typed[MAX_UNITS + 1] = {false};
    EACH_UNIT (game, other)
        distance[other->id] = other == unit ? NO_DISTANCE : remembered_range(game, unit, other);
    EACH_VALUE (&call->request, value) {
        if (!is_keyed(value, "other"))
            continue;
        const struct unit *other = whole_of(game, unit_by_id(game, value->unit));
        if (other == unit)
            return bad_input(call->error,
                             "[distance-from-itself] %s{unit} is the unit to be advised: give its "
                             "distance from others.",
                             NAME(unit));
        const int earlier = distance[other->id];
        distance[other->id] = value[1].number;
        if (typed[other->id] && earlier != distance[other->id])
            return bad_input(call->error,
                             "[two-distances] %s{unit} is given two distances: keep one.",
                             NAME(other));
        typed[other->id] = true;
    }
    EACH_UNIT (game, other)
        any |= distance[other->id] != NO_DISTANCE && !same_side(unit, other);
    if (any || unit->suppression || unit->traits & (TRAIT(T_PANICKED) | TRAIT(T_PANIC_DUE)))
        return true;
    EACH_UNIT (game, other)
        if (other->side && !same_side(unit, other) && !other->joined && !has(other, T_HIDDEN) &&
            is_alive(game, other)) {
            const struct scribe scribe = scribe_for(call->context, game, true);
            return bad_input(call->error,
                             "[needs-distances] How far is %s{unit} from the enemies that it can "
                             "see? Give each, as in `advise %s %s 12`.",
                             NAME(unit), name_text(&scribe, unit->name).text,
                             name_text(&scribe, other->name).text);
        }
    return true;
}

/* With no table, the unit whose distances the player must give. */
static const struct unit *unit_due(const struct game *game)
{
    if (!game->turn.phase)
        return acting_unit(game) ? acting_unit(game) : next_to_go(game, game->turn.side);
    EACH_UNIT (game, unit)
        if (is_due(game, unit))
            return unit;
    return NULL;
}

static bool find_advice(struct call *call, struct go *go, const struct unit *unit, int *distance)
{
    const struct game *game = call->game;
    if (!unit && !game->table && !turn_is_over(game) && (game->turn.phase || game->turn.side))
        unit = unit_due(game);
    if (!unit && !game->table && !game->turn.number && sides_of(game).count > 1)
        return bad_input(call->error, "[needs-distances] With no table, name a unit and its "
                                      "distance from each enemy, as in `advise ansar guards 12`.");
    if (!unit)
        return next_order(go) ||
               refuse(call->error, "opponent",
                      "[needs-two-sides] There is nothing to advise: the battle needs two sides.");
    unit = whole_of(game, unit);
    if (!unit->side)
        return refuse(call->error, "sides",
                      "[no-side] %s{unit} has no side, and so no enemy: `set` it one.", NAME(unit));
    if (!is_placed(game, unit) || said(&call->request, "other")) {
        if (!take_distances(call, unit, distance))
            return false;
        go->distance = distance;
        plan_by_distances(go, unit->id);
        go->game->table = NULL;
    }
    const bool found = order_for_unit(go, unit_by_id(go->game, unit->id));
    go->game->table = game->table; /* on which the order would be played, and is judged */
    if (found)
        return true;
    if (game_check(game, &(struct play){game->book, .error = call->error},
                   &(struct order){ORDER_MOVE, 1, 1, {unit->id}, .move = {NO_DISTANCE}}))
        return refuse(call->error, "opponent",
                      "[nothing-to-do] %s{unit} has nothing worth doing now.", NAME(unit));
    error_prefix(call->error, "There is no advice for %s{unit} now", NAME(unit));
    error_name_rule(call->error, "opponent");
    return false;
}

/* With no table, it is the plan of the one unit whose distances are known. */
static void tell_plan(struct call *call, const struct go *go)
{
    const struct unit *unit =
        go->order.units ? unit_by_id(go->game, go->order.unit[actor_of(&go->order)]) : NULL;
    const struct phrase plan = unit ? word_plan(go->game, unit->side, true) : phrase("%s", "");
    if (!*plan.text)
        return;
    put_text(call->result, call->root, "plan", plan.text);
    add_notice(call, "[plan] The plan: %s", plan.text);
}

static bool tell_advice(struct call *call, const struct go *go)
{
    const struct scribe scribe = scribe_for(call->context, go->game, true);
    struct buffer command = {0};
    struct phrase reason;
    write_order(&scribe, &go->order, &command);
    const bool good = explain_order(&scribe, &go->order, go->why, &reason) && !command.failed;
    put_text(call->result, call->root, "command", buffer_text(&command));
    put_text(call->result, call->root, "reason", reason.text);
    add_summary(call, "[advice] %s{command}", buffer_text(&command));
    add_notice(call, "[reason] %s", reason.text);
    tell_plan(call, go);
    buffer_free(&command);
    return good || no_memory(call->error);
}

static bool may_be_advised(struct call *call, const struct unit *unit)
{
    if (call->seat == ONLOOKER)
        return not_his(
            call->error,
            "[spectator-only-watches] Advice is for those who play: take a side's seat.");
    return !call->seat ||
           (unit ? unit->side == call->seat ||
                       not_his(call->error,
                               "[not-yours] %s{unit} is not yours: name a unit of %s{side}.",
                               NAME(unit), side_name(call->game, call->seat))
                 : has_the_go(call));
}

bool do_advise(struct call *call)
{
    const struct sides sides = sides_of(call->game);
    struct game game = {0};
    struct why why = {0};
    struct play play = {call->play.book};
    struct go go = {
        &game,      &play, NULL, .choice_dice = choice_dice_of(call->battle), .keeps_time = true,
        .why = &why};
    const struct unit *unit = call->request.party->named;
    const enum skill skill = number_said(&call->request, "level", DRILL);
    int distance[MAX_UNITS + 1];
    if (call->game->turn.over)
        return refuse(call->error, "victory",
                      "[battle-over] The battle is over: `score`{cure} says how it ended.");
    if (!may_be_advised(call, unit))
        return false;
    for (int i = 0; i < sides.count; i++)
        if (!call->seat || sides.side[i] == call->seat)
            go.player[go.players++] = (struct player){sides.side[i], skill, .for_person = true};
    bool good = ((go.mind = mind_new()) && game_copy(&game, call->game)) || no_memory(call->error);
    good = good && find_advice(call, &go, unit, distance) &&
           may_give(call->game, call->seat, &go.order, call->error);
    good = game.no_memory ? no_memory(call->error) : good && tell_advice(call, &go);
    mind_free(go.mind);
    game_free(&game);
    return good;
}
