/* The commands that say how a battle is won. */
#include "command/setup/terms.h"
#include "command/play/leaving.h"
#include "command/seat.h"
#include "command/sheets/sheets.h"
#include "command/sheets/terms_text.h"

static bool add_break_point(struct call *call, struct victory *victory)
{
    const struct break_point point = {number_said(&call->request, "side", NO_SIDE),
                                      number_said(&call->request, "percent", 0)};
    int place = 0;
    /* A side that has since lost all its units gives up its place. */
    while (place < victory->breaks && victory->break_point[place].side != point.side &&
           side_named(call->game, side_name(call->game, victory->break_point[place].side)))
        place++;
    if (place == MAX_SIDES)
        return over_limit(call->error,
                          "[too-many-break-points] At most %d{limit} sides may have a break point.",
                          MAX_SIDES);
    victory->break_point[place] = point;
    victory->breaks += place == victory->breaks;
    return true;
}

void keep_terms(struct call *call, const struct victory *victory)
{
    struct turn turn = call->game->turn;
    put_victory(call->battle, victory);
    if (!turn.over)
        return;
    turn.over = turn.winner = 0;
    put_turn(call->game, &turn);
    add_notice(call,
               "[battle-reopened] The battle goes on, and is judged again at the next `turn`.");
}

/* Whether it is for something that the battle no longer has. */
static bool is_void(const struct game *game, const struct stake *stake)
{
    if (stake->kind == FOR_OBJECTIVE)
        return !objective_named(game->victory, stake->name);
    return names_unit(stake) && !stake->settled && !unit_at_stake(game, stake);
}

/* It takes the place of any like it. Only an objective is kept at 0, since it is otherwise worth 1.
 */
static bool set_stake(struct call *call, struct victory *victory, const struct stake *stake)
{
    for (int i = victory->stakes - 1; i >= 0; i--)
        if (is_void(call->game, &victory->stake[i]))
            drop_stake(victory, i);
    const struct stake *old = stake_of(victory, stake->side, stake->kind, stake->name);
    const int place = old ? (int)(old - victory->stake) : victory->stakes;
    if (!stake->amount && stake->kind != FOR_OBJECTIVE) {
        if (old)
            drop_stake(victory, place);
        return true;
    }
    if (place == MAX_STAKES)
        return over_limit(call->error,
                          "[too-many-stakes] A battle may have %d{limit} terms of points and "
                          "escapes, and this one has: give one 0 points to drop it.",
                          MAX_STAKES);
    victory->stake[place] = *stake;
    victory->stakes += !old;
    return true;
}

static void stop_judging(struct victory *victory)
{
    victory->judged = victory->last_turn = victory->holder = victory->breaks = 0;
    for (int i = victory->stakes - 1; i >= 0; i--)
        if (victory->stake[i].kind == TO_WIN)
            drop_stake(victory, i);
}

bool do_victory(struct call *call)
{
    const struct request *request = &call->request;
    const int side = number_said(request, "side", NO_SIDE),
              number = number_said(request, "number", 0);
    struct victory victory = victory_of(call->game);
    victory.judged = true;
    if (said(request, "off"))
        stop_judging(&victory);
    if ((said(request, "break") && !add_break_point(call, &victory)) ||
        (said(request, "points") &&
         !set_stake(call, &victory, &(struct stake){side, TO_WIN, number})))
        return false;
    if (said(request, "turns")) {
        victory.last_turn = number;
        victory.holder = side;
    }
    if (request->values)
        keep_terms(call, &victory);
    tell_of_terms(call, EVENT_SUMMARY);
    return true;
}

void note_no_end(struct call *call)
{
    EACH_STAKE (call->game->victory, stake)
        if (stake->kind == TO_WIN)
            return;
    if (!last_turn_of(call->game) && !call->context->script_name)
        add_notice(call,
                   "[no-last-turn] %s count after the last turn: set it, as in `victory turns 10`.",
                   counts_points(call->game->victory) ? "Points" : "Objectives");
}

bool is_unknown_objective(struct call *call)
{
    return !objective_named(call->game->victory, call->request.name) &&
           !bad_input(call->error,
                      "[unknown-objective] No objective is called %s{word}: `score` lists them.",
                      call->request.name);
}

bool is_for_umpire(struct call *call)
{
    return call->seat && !not_his(call->error,
                                  "[umpire-changes-that] Only the umpire may change that: ask him. "
                                  "`%s{command}` alone shows how it stands.",
                                  call->command->name);
}

static bool may_be_at_stake(struct call *call, const struct stake *stake, const struct unit *unit)
{
    if (has(unit, T_GROUP))
        return refuse(call->error, "joining",
                      "[formation-at-stake] %s{unit} is a formation, which may be split: name one "
                      "of its parts.",
                      NAME(unit));
    if (stake->kind == FOR_ESCAPE && unit->side != stake->side)
        return refuse(call->error, "sides",
                      "[not-its-own] Points for an escape go to the unit's own side, and %s{unit} "
                      "is not of %s{side}.",
                      NAME(unit), side_name(call->game, stake->side));
    return stake->kind == FOR_ESCAPE || unit->side != stake->side ||
           refuse(call->error, "sides",
                  "[not-an-enemy] Points for a loss go to an enemy, and %s{unit} is of %s{side}.",
                  NAME(unit), side_name(call->game, stake->side));
}

static bool keep_stake(struct call *call, const struct stake *stake)
{
    struct victory victory = victory_of(call->game);
    if (!set_stake(call, &victory, stake))
        return false;
    keep_terms(call, &victory);
    tell_of_stake(call, stake, EVENT_SUMMARY);
    return true;
}

bool do_points(struct call *call)
{
    const struct request *request = &call->request;
    if (!request->values)
        return do_score(call);
    const struct value *named = said(request, "other");
    const struct unit *unit = named ? unit_by_id(call->game, named->unit) : NULL;
    struct stake stake = {number_said(request, "side", NO_SIDE), FOR_FIGURES,
                          number_said(request, "points", 0)};
    if (said(request, "start")) {
        stake.kind = TO_START;
        stake.amount = number_said(request, "number", 0);
    } else if (said(request, "objective")) {
        if (is_unknown_objective(call))
            return false;
        stake.kind = FOR_OBJECTIVE;
        copy_text(stake.name, sizeof stake.name,
                  objective_named(call->game->victory, request->name)->name);
    } else if (unit) {
        stake.kind = said(request, "lost") ? FOR_LOSS : FOR_ESCAPE;
        copy_text(stake.name, sizeof stake.name, unit->name);
    }
    if ((unit && !may_be_at_stake(call, &stake, unit)) || !keep_stake(call, &stake))
        return false;
    if (said(request, "escaped") && stake.amount && !ways_out(call->game, stake.side) &&
        !call->context->script_name)
        add_notice(call, "[no-way-out] %s{side} has no way out yet: give it one with `escape`.",
                   titled(side_name(call->game, stake.side)).text);
    note_no_end(call);
    return true;
}

bool do_escape(struct call *call)
{
    const struct request *request = &call->request;
    if (!request->values)
        return do_score(call);
    const struct value *named = said(request, "other");
    const struct unit *unit = named ? unit_by_id(call->game, named->unit) : NULL;
    const bool changes = said(request, "edge") || said(request, "off");
    if (unit && !changes)
        return report_escape(call, whole_of(call->game, unit));
    if (is_for_umpire(call))
        return false;
    struct stake stake = {
        unit ? side_named(call->game, unit->name) : number_said(request, "side", NO_SIDE), WAY_OUT};
    if (!stake.side || !changes)
        return bad_input(call->error, "[needs-side-and-edge] Give a side and the edge that it may "
                                      "leave by, as in `escape british west`.");
    EACH_VALUE (request, value)
        if (value->slot && is_keyed(value, "edge"))
            stake.amount |= (int)(BIT(value->number) | ways_out(call->game, stake.side));
    return keep_stake(call, &stake);
}

void rename_stakes(struct call *call, const struct unit *unit, const char *name)
{
    struct victory victory = victory_of(call->game);
    bool any = false;
    for (int i = victory.stakes - 1; i >= 0; i--)
        if (unit_at_stake(call->game, &victory.stake[i]) == unit) {
            copy_text(victory.stake[i].name, NAME_SIZE, name);
            any = true;
        }
    if (any)
        put_victory(call->battle, &victory);
}
