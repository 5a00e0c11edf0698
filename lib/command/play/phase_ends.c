#include "command/play/phase_ends.h"
#include "command/dispatch.h"
#include "command/grammar/player_slot.h"
#include "command/play/permits.h"
#include "command/play/play.h"
#include "command/seat.h"
#include "game/finishing.h"

static struct people people_at_seat(const struct call *call)
{
    return (struct people){call->seat, call->seat ? call->context->person : ""};
}

static bool finish_for(struct call *call, struct people people)
{
    const struct game *game = call->game;
    const char *name = *people.player ? people.player : side_name(game, people.side);
    if (!finish_phase(call->game, &call->play, people))
        return false;
    put_int(call->result, call->root, "turn", game->turn.number);
    put_int(call->result, call->root, "phase", game->turn.phase);
    call->battle->draft.side = people.side;
    call->names_no_unit = true;
    add_summary(call, "[finished] %s{who}: finished with phase %d{phase}, %s.",
                *name ? titled(name).text : "Everyone", game->turn.phase,
                phase_names[game->turn.phase]);
    return true;
}

/* A player does not end a phase while other people have something to do in it. */
bool do_phase(struct call *call)
{
    const struct order order = {ORDER_PHASE, .phase = number_said(&call->request, "number", 0)};
    const int phase = call->game->turn.phase;
    if (!call->seat || (order.phase && order.phase != phase + 1) ||
        !held_up_by_others(call->game, people_at_seat(call)))
        return do_order(call);
    return may_give(call->game, call->seat, &order, call->error) &&
           finish_for(call, people_at_seat(call));
}

static bool is_phase_in_hand(struct call *call)
{
    const struct turn *turn = &call->game->turn;
    const int phase = number_said(&call->request, "phase", turn->phase),
              number = number_said(&call->request, "number", turn->number);
    if (!turn->phase)
        return refuse(call->error, "phases",
                      "[needs-phases] This turn has no phases: `done` ends a unit's go.");
    if (turn_is_over(call->game))
        return refuse(call->error, "phases",
                      "[turn-over] Turn %d{turn} is over: `turn`{cure} begins the next.",
                      turn->number);
    return (phase == turn->phase && number == turn->number) ||
           refuse(call->error, "phases",
                  "[other-phase] That was for phase %d{said}%s, and it is now phase %d{phase}, %s: "
                  "nothing has been ended.",
                  phase, number == turn->number ? "" : phrase(" of turn %d", number).text,
                  turn->phase, phase_names[turn->phase]);
}

bool do_finished(struct call *call)
{
    const struct value *side = said(&call->request, "side"),
                       *player = said(&call->request, "player");
    struct people people = people_at_seat(call);
    if (call->seat && (side || player))
        return not_his(call->error, "[umpires-word] Only the umpire may say who has finished: type "
                                    "`finished`{cure} for yourself.");
    if (side)
        people.side = side->number;
    if (player)
        people = (struct people){unit_played_by(call->game, player->text)->side, player->text};
    if (!is_phase_in_hand(call) || !finish_for(call, people))
        return false;
    struct turn turn = call->game->turn;
    turn.paced = true;
    if (!call->game->turn.paced)
        put_turn(call->game, &turn);
    call->context->computer_may_go = true;
    return true;
}

bool pass_phase(struct call *call)
{
    call->seat = NO_SIDE;
    call->by_computer = true;
    call->battle->draft.follows = true;
    return run_order(call, &(struct order){ORDER_PHASE}, NULL);
}
