/* `reserve`: who comes later, and when. */
#include "command/setup/terms.h"
#include "game/arrivals.h"
#include "game/shifts.h"
#include "game/terms.h"

static bool take_arrival(struct call *call, struct arrival_roll *arrival)
{
    const struct roll *roll = &call->request.roll;
    bool plain = !roll->comparison && !roll->against && roll->count <= MAX_ARRIVAL_DICE &&
                 roll->die[0] > 0 && roll->die[0] <= MAX_ARRIVAL_FACES;
    for (int i = 1; i < roll->count; i++)
        plain &= roll->die[i] == roll->die[0];
    *arrival = (struct arrival_roll){roll->count, roll->die[0], roll->constant};
    return (plain && last_arrival(*arrival) <= LAST_TURN) ||
           bad_input(call->error,
                     "[bad-arrival] A reserve's roll is up to %d{dice} dice of one kind, of up to "
                     "%d{faces} faces, for a turn up to %d{limit}: as in `turn 1d3+2`.",
                     MAX_ARRIVAL_DICE, MAX_ARRIVAL_FACES, LAST_TURN);
}

static bool hold_back(struct call *call, struct unit *unit)
{
    const int turn = call->game->turn.number, last_turn = last_turn_of(call->game);
    int first = number_said(&call->request, "number", 0), last = first;
    if (said(&call->request, "roll")) {
        if (!take_arrival(call, &unit->arrival))
            return false;
        first = unit->arrival.dice + unit->arrival.plus;
        last = last_arrival(unit->arrival);
    }
    if (last <= turn)
        return refuse(call->error, "reserve",
                      "[turn-has-come] This is turn %d{turn} already: give a later one.", turn);
    unit->away = max_int(first, turn + 1);
    if (unit->arrival.dice)
        add_summary(call,
                    "[held-for-dice] %s{unit} is in reserve until turn %s{roll}, rolled unseen: "
                    "from %d{turn} to %d{latest}.",
                    NAME(unit), arrival_text(unit, 0).text, unit->away, last);
    else
        add_summary(call, "[held-in-reserve] %s{unit} is in reserve until turn %d{turn}.",
                    NAME(unit), unit->away);
    if (last_turn && last > last_turn)
        add_notice(call,
                   "[reserve-too-late] %s{unit} %s never arrive: the last turn is %d{last_turn}.",
                   NAME(unit), unit->away > last_turn ? "will" : "may", last_turn);
    return true;
}

static bool bring_on_now(struct call *call, struct unit *unit)
{
    if (unit->away <= 0)
        return refuse(call->error, "reserve", "[not-in-reserve] %s{unit} is not in reserve.",
                      NAME(unit));
    if (!has_room_to_arrive(&call->play, call->game, unit))
        return false;
    unit->away = 0;
    return true;
}

bool do_reserve(struct call *call)
{
    struct unit unit = *whole_of(call->game, call->request.party->named);
    unit.arrival = (struct arrival_roll){0};
    if (!(said(&call->request, "none") ? bring_on_now : hold_back)(call, &unit))
        return false;
    put_whole(call->game, &unit);
    return true;
}
