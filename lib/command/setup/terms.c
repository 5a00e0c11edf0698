/* The terms of a battle: how it is won, and who comes later. */
#include "base/utf8.h"
#include "command/setup/setup.h"
#include "command/sheets/sheets.h"
#include "command/table_record.h"
#include "game/room.h"
#include "game/shifts.h"

static struct victory victory_of(const struct game *game)
{
    return game->victory ? *game->victory : (struct victory){0};
}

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

/* New terms reopen a battle that is over, to be judged again. */
static void keep_terms(struct call *call, const struct victory *victory)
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

bool do_victory(struct call *call)
{
    const struct request *request = &call->request;
    struct victory victory = victory_of(call->game);
    victory.judged = !said(request, "off");
    if (!victory.judged)
        victory.last_turn = victory.holder = victory.breaks = 0;
    if (said(request, "break") && !add_break_point(call, &victory))
        return false;
    if (said(request, "turns")) {
        victory.last_turn = number_said(request, "number", 0);
        victory.holder = number_said(request, "side", NO_SIDE);
    }
    if (request->values)
        keep_terms(call, &victory);
    tell_of_terms(call, EVENT_SUMMARY);
    return true;
}

bool do_objective(struct call *call)
{
    const struct request *request = &call->request;
    struct victory victory = victory_of(call->game);
    struct objective objective;
    int place = 0;
    if (!needs_table(call))
        return false;
    if (!request->values)
        return do_score(call);
    copy_text(objective.name, sizeof objective.name, request->name);
    while (place < victory.objectives && !utf8_same(victory.objective[place].name, objective.name))
        place++;
    if (said(request, "off")) {
        if (place == victory.objectives)
            return bad_input(
                call->error,
                "[unknown-objective] No objective is called %s{word}: `score` lists them.",
                objective.name);
        memmove(&victory.objective[place], &victory.objective[place + 1],
                (size_t)(--victory.objectives - place) * sizeof objective);
        add_summary(call, "[objective-removed] %s{objective} is no longer an objective.",
                    titled(objective.name).text);
    } else {
        objective.at = said(request, "point")->point;
        if (place == MAX_OBJECTIVES)
            return over_limit(
                call->error,
                "[too-many-objectives] A battle may have %d{limit} objectives, and this one has.",
                MAX_OBJECTIVES);
        victory.objective[place] = objective;
        victory.objectives += place == victory.objectives;
        add_summary(call, "[objective-at] Objective %s{objective} is at %s{point}.", objective.name,
                    point_text(objective.at).text);
        if (!victory.last_turn && !call->context->script_name)
            add_notice(call, "[no-last-turn] Objectives count after the last turn: set it, as in "
                             "`victory turns 10`.");
    }
    keep_terms(call, &victory);
    return true;
}

bool do_reserve(struct call *call)
{
    const struct request *request = &call->request;
    struct unit unit = *whole_of(call->game, request->party->named);
    if (said(request, "none")) {
        if (unit.away <= 0)
            return refuse(call->error, "reserve", "[not-in-reserve] %s{unit} is not in reserve.",
                          NAME(&unit));
        if (!has_room_to_arrive(&call->play, call->game, &unit))
            return false;
        unit.away = 0;
    } else {
        unit.away = number_said(request, "number", 0);
        if (unit.away <= call->game->turn.number)
            return refuse(call->error, "reserve",
                          "[turn-has-come] This is turn %d{turn} already: give a later one.",
                          call->game->turn.number);
        add_summary(call, "[held-in-reserve] %s{unit} is in reserve until turn %d{turn}.",
                    NAME(&unit), unit.away);
        const int last_turn = last_turn_of(call->game);
        if (last_turn && unit.away > last_turn)
            add_notice(
                call,
                "[reserve-too-late] %s{unit} will never arrive: the last turn is %d{last_turn}.",
                NAME(&unit), last_turn);
    }
    put_whole(call->game, &unit);
    return true;
}
