/* The replies of commands that move the turn along. */
#include "command/play/play.h"
#include "command/seat.h"
#include "command/status.h"
#include "command/unit_record.h"
#include "game/turn.h"

#define MOST_REMINDERS 6

static void put_turn_keys(struct call *call)
{
    const struct turn *turn = &call->game->turn;
    put_int(call->result, call->root, "turn", turn->number);
    if (turn->phase)
        put_int(call->result, call->root, "phase", turn->phase);
    if (turn->initiative)
        put_text(call->result, call->root, "initiative", side_name(call->game, turn->initiative));
}

static bool remind_of_duties(struct call *call)
{
    const struct clause *wary = NULL;
    int said = 0;
    EACH_UNIT (call->game, unit) {
        if (unit->joined || !is_alive(call->game, unit))
            continue;
        const enum duty duty = duty_of(call->game, unit);
        if (is_binding(duty) && duty != DUTY_FLANK_TEST && said++ < MOST_REMINDERS)
            add_notice_of(call, unit, "[duty] %s", duty_text(call->game, unit).text);
        const struct unit *enemy = flank_test_due(call->game, unit);
        if (enemy)
            add_notice_of(call, unit,
                          "[outflanked] %s{unit} has %s{target} on its flank or rear, and must "
                          "`stand` against it.",
                          NAME(unit), NAME(enemy));
        if (!wary && !is_placed(call->game, unit))
            wary = effect_of(call->play.book, unit, WARY);
    }
    if (wary && call->game->turn.number > 1)
        add_notice(call,
                   "[wary] %s with an enemy within a charge of their flank or rear must `stand`.",
                   titled(wary->reason).text);
    return true;
}

static void tell_of_wrecks(struct call *call)
{
    const struct change *draft = &call->battle->draft;
    for (const struct edit *edit = draft->edit; edit != end_of_edits(draft); edit++) {
        const struct unit *before = edit->before, *after = edit->after;
        if (edit->kind == SLOT_UNIT && before && after && is_machine(before) > is_machine(after))
            add_summary_of(call, after, "[unit-changed] %s{unit}: %s", NAME(after),
                           change_text(before, after).text);
    }
}

void tell_turn(struct call *call, const struct attempt *attempt)
{
    tell_of_wrecks(call);
    put_turn_keys(call);
    if (attempt->turn.over) {
        put_ending(call, call->root);
        tell_of_ending(call);
        return;
    }
    const int last = last_turn_of(call->game);
    const struct phrase of =
        last < attempt->turn.number ? (struct phrase){""} : phrase(" of %d", last);
    if (attempt->turn.initiative)
        add_summary(call, "[turn-begins] Turn %d{turn}%s: the initiative is with %s{side}.",
                    attempt->turn.number, of.text, side_name(call->game, attempt->turn.initiative));
    else
        add_summary(call, "[turn-begins] Turn %d{turn}%s.", attempt->turn.number, of.text);
    call->result->failed |= !run_as_known(call, remind_of_duties);
}

void tell_first(struct call *call, const struct attempt *attempt)
{
    put_turn_keys(call);
    call->battle->draft.side = attempt->order->side;
    add_summary(call, "[starts] %s{side} to start.",
                titled(side_name(call->game, attempt->order->side)).text);
}

void tell_pass(struct call *call, const struct attempt *attempt)
{
    (void)attempt;
    put_turn_keys(call);
    call->battle->draft.side = call->side;
    add_summary(call, "[passed] %s{side}: passed.", titled(side_name(call->game, call->side)).text);
}

void tell_done(struct call *call, const struct attempt *attempt)
{
    const int phase = attempt->turn.phase;
    put_turn_keys(call);
    if (!phase) {
        add_summary(call, "[done] %s{unit}: done.", NAME(unit_of(attempt, 0)));
        return;
    }
    if (phase < PHASES_OVER)
        add_summary(call, "[phase-begins] Phase %d{phase}, %s.", phase, phase_names[phase]);
    call->result->failed |= !run_as_known(call, list_waiting);
}

void tell_idle(struct call *call, const struct attempt *attempt)
{
    add_summary(call, "[idle] %s{unit}: idle until it is next ordered.", NAME(unit_of(attempt, 0)));
}

bool do_next(struct call *call)
{
    put_turn_keys(call);
    if (call->game->turn.over)
        set_title(call, "Nobody is left to go");
    else if (call->game->turn.number)
        set_title(call, "Left to go in %s", turn_label(call->game).text);
    else
        set_title(call, "No turn has begun");
    list_waiting(call);
    call->repeats_next = true;
    return true;
}
