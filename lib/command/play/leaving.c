#include "command/play/leaving.h"
#include "command/seat.h"
#include "command/status.h"
#include "game/conceding.h"
#include "game/engine.h"
#include "game/sighting.h"

static bool goes_on(struct call *call)
{
    return !call->game->turn.over ||
           !forbid(&call->play, "victory",
                   "[battle-over] The battle is over: `score`{cure} says how it ended.");
}

bool report_escape(struct call *call, const struct unit *unit)
{
    struct game *game = call->game;
    struct play *play = &call->play;
    const int level = level_in(game, unit);
    if (call->seat && unit->side != call->seat)
        return not_his(
            call->error,
            "[not-yours] %s{unit} is not yours: you give orders to the units of %s{side}.",
            NAME(unit), side_name(game, call->seat));
    if (!is_alive(game, unit))
        return refuse(call->error, "victory", "[not-in-battle] %s{unit} is not in the battle now.",
                      NAME(unit));
    if (level == BROKEN || level == ROUTED)
        return refuse(call->error, "confidence",
                      "[too-beaten-to-escape] %s{unit} is %s{confidence}, and cannot escape: rally "
                      "it first.",
                      NAME(unit), confidence_names[level]);
    if (!goes_on(call) ||
        (!ways_out(game, unit->side) &&
         forbid(play, "victory",
                "[no-way-out] The side of %s{unit} has no edge to leave by: the umpire gives it "
                "one, as in `escape british west`.",
                NAME(unit))) ||
        (is_placed(game, unit) &&
         forbid(play, "table",
                "[escape-is-measured] On a table, `move` %s{unit} to a point on its side's edge.",
                NAME(unit))))
        return false;
    withdraw_from_battle(game, unit, true);
    return true;
}

bool do_concede(struct call *call)
{
    const struct request *request = &call->request;
    struct game *game = call->game;
    struct outcome outcome;
    const int side =
        request->is_order ? request->order.side : number_said(request, "side", call->viewer);
    if (!side)
        return bad_input(call->error,
                         "[needs-side] Who concedes? Name the side, as in `concede british`.");
    if (call->seat && side != call->seat)
        return not_his(call->error, "[not-your-side] You may concede only for %s{side}.",
                       side_name(game, call->seat));
    if (!game_apply(game, &call->play, &(struct order){ORDER_CONCEDE, .side = side}, &outcome))
        return false;
    add_summary(call, "[conceded] %s{side}: conceded.", titled(side_name(game, side)).text);
    if (game->turn.over) {
        put_ending(call, call->root);
        tell_of_ending(call);
    }
    return true;
}
