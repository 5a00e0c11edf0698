#include "command/inspect.h"
#include "command/dispatch.h"
#include "command/play/computer.h"
#include "command/record/record.h"
#include "command/seat.h"
#include "command/setup/setup.h"
#include <string.h>

struct inspection {
    bool question, moves_on;
    bool involved[MAX_UNITS + 1];
};

/* A formation and its parts go together. */
static void involve(struct call *call, const struct unit *named)
{
    struct inspection *inspection = call->given.data;
    const struct unit *whole = whole_of(call->game, named);
    EACH_UNIT (call->game, unit)
        inspection->involved[unit->id] |= unit == whole || unit->joined == whole->id;
}

static void involve_side(struct call *call, const char *name)
{
    const int side = side_named(call->game, name);
    EACH_UNIT (call->game, unit)
        if (unit->side == side)
            involve(call, unit);
}

/* A word of the language is the start of a name only where nothing but a name may stand. */
static bool may_begin_name(const struct call *call, const struct token *token, bool first)
{
    const struct command *command = call->command;
    struct word word;
    if (token->spells[A_UNIT].name)
        return true;
    if (looks_numeric(token->key) || is_keyword(call->context, token->key))
        return false;
    return !find_word(call->play.book, token->key, &word) ||
           (first && command->order && !(command->flags & DESCRIBED));
}

static bool involve_named(struct call *call)
{
    struct reader *words = &call->words;
    const struct command *command = call->command;
    const struct token *first = words->next;
    assegai_error *error = call->error;
    if (at_end(words) && command->order == ORDER_DONE && acting_unit(call->game))
        involve(call, acting_unit(call->game));
    call->error = words->error = NULL;
    while (!at_end(words)) {
        const struct token *token = words->next;
        const struct unit *unit = NULL;
        struct guess guess;
        if (is_side_next(words) && (command->flags & SEVERAL || command->run == do_player) &&
            strcmp(token[-1].key, "side") != 0)
            involve_side(call, take_side(call));
        else if (!is_side_next(words) && may_begin_name(call, token, token == first) &&
                 seek_unit(call, &guess, &unit) && unit)
            involve(call, unit);
        words->next += words->next == token;
    }
    call->error = error;
    return true;
}

/* Those that the next undo or redo would put back. */
static bool involve_changed(struct call *call, int by)
{
    const struct history history = history_of(call->battle);
    const struct change *change = history.change;
    for (int i = history.cursor - (by < 0); i >= 0 && i < history.changes; i += by) {
        EACH_UNIT (call->game, unit)
            if (unit_touched(&change[i], unit->id))
                involve(call, unit);
        if (by < 0 ? !change[i].follows : i + 1 == history.changes || !change[i + 1].follows)
            break;
    }
    return true;
}

/* What it does depends on how far the turn or the history has got, and not on any unit it names. */
static bool moves_game_on(const struct call *call)
{
    const struct command *command = call->command;
    const enum order_kind kind = command->order;
    return command->run == do_undo || command->run == do_redo || command->run == do_auto ||
           kind == ORDER_TURN || kind == ORDER_FIRST || kind == ORDER_PASS || kind == ORDER_PHASE ||
           (kind == ORDER_DONE && at_end(&call->words));
}

static bool inspect_words(struct call *call)
{
    struct inspection *inspection = call->given.data;
    struct reader *words = &call->words;
    do {
        if (at_end(words))
            return true;
        if (!take_command(call))
            return false;
        inspection->question =
            call->command->run == do_briefing ? asks_for_briefing(call) : is_question(call);
        if (!may_command(call, inspection->question))
            return false;
    } while (call->command->run == do_force);
    inspection->moves_on = moves_game_on(call);
    if (call->command->run == do_undo || call->command->run == do_redo)
        return involve_changed(call, call->command->run == do_undo ? -1 : 1);
    return !(call->command->flags & NAMES || call->command->run == do_player) ||
           involve_named(call);
}

static bool inspect_known(struct call *call)
{
    struct inspection *inspection = call->given.data;
    struct tokens tokens = {0};
    bool good;
    if (take_raw_command(call)) {
        inspection->question = call->command->run == do_briefing && asks_for_briefing(call);
        good = may_command(call, inspection->question);
    } else {
        good = cut_line(call, &tokens) && inspect_words(call);
    }
    tokens_free(&tokens);
    call->command = NULL;
    json_object_clear(call->root);
    put_bool(call->result, call->root, "question", inspection->question);
    put_bool(call->result, call->root, "moves_on", inspection->moves_on);
    json_t *units = put_list(call->result, call->root, "units");
    EACH_UNIT (call->game, unit)
        if (inspection->involved[unit->id])
            put_text(call->result, units, NULL, unit->name);
    return good;
}

bool inspect_line(struct call *call)
{
    return run_veiled(call, inspect_known, &(struct inspection){true});
}
