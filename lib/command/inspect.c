/* What a line would do, found from its words alone. */
#include "command/dispatch.h"
#include "command/grammar/read.h"
#include "command/own_words/own_words.h"
#include "command/record/record.h"
#include "command/seat.h"
#include "game/forces.h"

/* A formation and its parts go together. */
static void involve(const struct call *call, bool *involved, const struct unit *named)
{
    const struct unit *whole = named ? whole_of(call->game, named) : NULL;
    EACH_UNIT (call->game, unit)
        involved[unit->id] |= whole && (unit == whole || unit->joined == whole->id);
}

/* `player` gives a side's units, where other commands only name a side. */
static void involve_named(const struct call *call, bool *involved)
{
    const struct request *request = &call->request;
    for (int i = 0; i < request->parties; i++)
        involve(call, involved, request->party[i].named);
    EACH_VALUE (request, value) {
        const bool gives_side = said(request, "person") && is_keyed(value, "side");
        involve(call, involved, unit_by_id(call->game, value->unit));
        EACH_UNIT (call->game, unit)
            involved[unit->id] |=
                unit->side && unit->side == (gives_side ? value->number : request->whole_side);
    }
}

/* Those that the next undo or redo would put back. A command that is not the seat's may be secret.
 */
static void involve_changed(const struct call *call, bool *involved, int by)
{
    const struct battle *battle = call->context->battle;
    const struct change *change = battle->change;
    if (!can_move_cursor(call, by))
        return;
    for (int i = battle->cursor - (by < 0); i >= 0 && i < battle->changes; i += by) {
        EACH_UNIT (call->game, unit)
            if (unit_touched(&change[i], unit->id))
                involve(call, involved, unit);
        if (by < 0 ? !change[i].follows : i + 1 == battle->changes || !change[i + 1].follows)
            break;
    }
}

/* A slip in the words is left for the command to refuse when it is run. */
static bool inspect_known(struct call *call)
{
    bool involved[MAX_UNITS + 1] = {false};
    bool read = read_request(call);
    for (involve_named(call, involved); read && call->request.goes_on;
         involve_named(call, involved))
        read = read_next_request(call);
    const struct command *command = call->command;
    if (!read && (!command || is_prefix(command) || call->error->code == ASSEGAI_ERROR_MEMORY)) {
        if (command)
            (void)may_command(call, is_question(call));
        return call->object ? false : suggest_lines(call);
    }
    const bool question = !command || is_question(call);
    if (!may_command(call, question))
        return false;
    const bool moves_on = !question && command->flags & MOVES_ON && !call->request.parties;
    if (moves_on && command->order == ORDER_DONE)
        involve(call, involved, acting_unit(call->game));
    if (moves_on && command->flags & (UNDOES | REDOES))
        involve_changed(call, involved, command->flags & UNDOES ? -1 : 1);

    call->command = NULL;
    call->source.typed_count = 0;
    json_object_clear(call->root);
    put_bool(call->result, call->root, "question", question);
    put_bool(call->result, call->root, "moves_on", moves_on);
    json_t *units = put_list(call->result, call->root, "units");
    EACH_UNIT (call->game, unit)
        if (involved[unit->id])
            put_text(call->result, units, NULL, unit->name);
    return true;
}

bool inspect_line(struct call *call)
{
    return run_as_known(call, inspect_known);
}
