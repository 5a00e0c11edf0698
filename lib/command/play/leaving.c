#include "command/play/leaving.h"
#include "command/seat.h"
#include "command/status.h"
#include "game/sighting.h"

static bool goes_on(struct call *call)
{
    return !call->game->turn.over ||
           !forbid(&call->play, "victory",
                   "[battle-over] The battle is over: `score`{cure} says how it ended.");
}

static void withdraw_from_battle(struct game *game, const struct unit *unit, bool escaped)
{
    struct unit gone = *unit;
    gone.away = LEFT_THE_TABLE;
    gone.escaped = escaped;
    gone.arrival = (struct arrival_roll){0};
    set_trait(&gone, T_HIDDEN, false);
    put_whole(game, &gone);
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

/* The one side that is left to fight on, or NO_SIDE if there are more. */
static int sole_rival(const struct game *game, int side)
{
    struct standing standing[MAX_SIDES];
    int rival = NO_SIDE, rivals = 0;
    const int sides = standings_of(game, standing);
    for (int i = 0; i < sides; i++)
        if (standing[i].side != side && (sides == 2 || !has_broken(&standing[i]))) {
            rival = standing[i].side;
            rivals++;
        }
    return rivals == 1 ? rival : NO_SIDE;
}

/* Among three sides or more, the rest fight on, and its units are lost. */
bool do_concede(struct call *call)
{
    struct game *game = call->game;
    struct turn turn = game->turn;
    const int side = number_said(&call->request, "side", call->viewer);
    if (!side)
        return bad_input(call->error,
                         "[needs-side] Who concedes? Name the side, as in `concede british`.");
    if (call->seat && side != call->seat)
        return not_his(call->error, "[not-your-side] You may concede only for %s{side}.",
                       side_name(game, call->seat));
    if (sides_of(game).count < 2)
        return refuse(call->error, "sides",
                      "[needs-two-sides] There is nobody to concede to: give units another side.");
    if (!goes_on(call))
        return false;
    add_summary(call, "[conceded] %s{side}: conceded.", titled(side_name(game, side)).text);
    turn.winner = sole_rival(game, side);
    if (!turn.winner) {
        EACH_UNIT (game, unit)
            if (unit->side == side && !unit->joined && !was_driven_off(unit))
                withdraw_from_battle(game, unit, false);
        return true;
    }
    end_battle(&turn, BY_CONCESSION);
    put_turn(game, &turn);
    put_ending(call, call->root);
    tell_of_ending(call);
    return true;
}
