/* Commands about the game's record and its dice. */
#include "base/utf8.h"
#include "command/table.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool move_cursor(struct call *call, int by, const char *key)
{
    struct battle *battle = call->battle;
    const char *text = battle->change[battle->cursor - (by < 0)].text;
    call->old_cursor = battle->cursor;
    battle_seek(battle, battle->cursor + by);
    call->source.generator = battle->generator;
    put_text(call->result, call->root, key, text);
    add_summary(call, "%s: %s", titled(key).text, phrase("%s", text).text);
    return true;
}

bool do_undo(struct call *call)
{
    const struct battle *battle = call->battle;
    if (!expect_end(&call->words))
        return false;
    if (!battle->cursor)
        return refuse(call->error, "There is nothing to undo.");
    if (battle->change[battle->cursor - 1].checkpoint && !call->play.forced)
        return refuse(call->error,
                      "There is nothing to undo since the checkpoint; `force undo` goes past it.");
    return move_cursor(call, -1, "undone");
}

bool do_redo(struct call *call)
{
    if (!expect_end(&call->words))
        return false;
    if (call->battle->cursor == call->battle->changes)
        return refuse(call->error, "There is nothing to redo.");
    return move_cursor(call, 1, "redone");
}

bool do_checkpoint(struct call *call)
{
    if (!expect_end(&call->words))
        return false;
    call->noted = call->battle->draft.checkpoint = call->battle->cursor > 0;
    add_summary(call, "Undo stops here.");
    return true;
}

/* The note itself is the command's text, which the log keeps. */
bool do_note(struct call *call)
{
    const char *text = call->argument;
    if (!text && !at_end(&call->words))
        text = call->line + call->words.next->start;
    if (!text || !text[strspn(text, " \t\r\n")])
        return bad_input(call->error, "Note what? Put the text after it.");
    if (!utf8_valid(text))
        return bad_input(call->error, "This line is not UTF-8: save or type it as UTF-8.");
    call->noted = true;
    add_notice(call, "Noted.");
    return true;
}

bool do_log(struct call *call)
{
    static const struct value_spec number = {V_NUMBER, 1, 1000000, NULL};
    const struct battle *battle = call->battle;
    int last = battle->cursor;
    if ((!at_end(&call->words) && !read_value(&call->words, "log", &number, &last)) ||
        !expect_end(&call->words))
        return false;
    json_t *list = put_list(call->result, call->root, "log");
    json_t *table = battle->cursor
                        ? put_table(call->result, call->root, "", "#", "Command", "Outcome", NULL)
                        : NULL;
    for (int i = max_int(0, battle->cursor - last); i < battle->cursor; i++) {
        const struct change *change = &battle->change[i];
        const char *summary = change->summary ? change->summary : "";
        json_t *entry = put_object(call->result, list, NULL);
        put_text(call->result, entry, "command", change->text);
        put_text(call->result, entry, "summary", summary);
        put_text(call->result, entry, "dice", change->dice ? change->dice : "");
        put_row(call->result, table, phrase("%d", i + 1).text, change->text, summary, NULL);
    }
    if (!battle->cursor)
        add_notice(call, "Nothing has happened yet.");
    return true;
}

bool do_dice(struct call *call)
{
    static const char *const modes[] = {"auto", "ask", "off", "engine", NULL};
    static const struct value_spec mode = {V_CHOICE, 0, 3, modes};
    assegai_context *context = call->context;
    int chosen = context->asking;
    if (!at_end(&call->words) && looks_numeric(call->words.next->key))
        return bad_input(call->error,
                         "Your dice go at the end of an action, as in `roll 2d6 dice 4 1`.");
    if ((!at_end(&call->words) && !read_value(&call->words, "dice", &mode, &chosen)) ||
        !expect_end(&call->words))
        return false;
    if (chosen == 1 && !context->on_die)
        return bad_input(call->error, "There is nobody to ask for dice.");
    put_text(call->result, call->root, "dice", modes[chosen == 1]);
    add_summary(call, "%s",
                chosen == 1 ? "You roll the dice; `dice auto` ends that."
                            : "The engine rolls the dice.");
    if (!call->result->failed)
        context->asking = chosen == 1;
    return true;
}

bool do_seed(struct call *call)
{
    const char *digits = at_end(&call->words) ? "" : call->words.next++->key;
    errno = 0;
    const uint64_t seed = strtoull(digits, NULL, 10);
    if (!*digits || digits[strspn(digits, "0123456789")] || errno)
        return bad_input(call->error, "A seed is a whole number from 0 to 18446744073709551615.");
    call->source.generator = generator_seeded(seed, PLAY_STREAM);
    add_summary(call, "The dice start afresh.");
    return expect_end(&call->words);
}

bool do_quit(struct call *call)
{
    put_bool(call->result, call->root, "quit", true);
    return expect_end(&call->words);
}
