/* Finds the command that a line names, and takes off what is not its own: force, dice and a view.
 */
#include "command/dispatch.h"
#include "base/utf8.h"
#include "command/idle_words.h"
#include "command/paths.h"
#include "command/play/play.h"
#include "command/record/record.h"
#include "command/seat.h"
#include "command/setup/setup.h"
#include <stdlib.h>
#include <string.h>

static bool read_dice(struct call *call)
{
    struct reader dice;
    if (!split_at(&call->words, "dice", &dice))
        return true;
    if (take_word(&dice, "ask")) {
        call->source.ask = call->rehearsal ? NULL : ask_player;
        return expect_end(&dice) && (call->context->on_die ||
                                     bad_input(call->error, "There is nobody to ask for dice."));
    }
    if (at_end(&dice))
        return bad_input(call->error,
                         "`dice` needs the numbers that you rolled, as in `dice 4 1 2`.");
    /* Commas between them are allowed, and each number then takes at least two bytes. */
    call->typed =
        malloc(((size_t)(dice.end[-1].end - dice.next->start) / 2 + 1) * sizeof *call->typed);
    if (!call->typed)
        return no_memory(call->error);
    call->source.typed = call->typed;
    for (; !at_end(&dice); dice.next++) {
        for (const char *text = dice.next->text; *(text += strspn(text, ","));
             text += strcspn(text, ",")) {
            int *value = &call->typed[call->source.typed_count++];
            if (!parse_whole(phrase("%.*s", (int)strcspn(text, ","), text).text, value) ||
                *value < 1 || *value > MAX_SLOTS)
                return bad_token(&dice, dice.next,
                                 "`%s` is not what a die can show: `dice` comes last, with whole "
                                 "numbers from 1.",
                                 shown(dice.next).text);
        }
    }
    return true;
}

/* --csv or --svg, last but for a file. One dash will do, since phones turn two into one. */
static bool run_with_view(struct call *call)
{
    static const char *const flags[] = {[ASSEGAI_CSV] = "csv", [ASSEGAI_SVG] = "svg"};
    struct reader *words = &call->words, rest = *words;
    enum assegai_format format = ASSEGAI_TEXT;
    for (; !at_end(&rest) && !format; rest.next++)
        for (enum assegai_format i = ASSEGAI_CSV; i <= ASSEGAI_SVG; i++)
            if (rest.next->key[0] == '-' &&
                !strcmp(rest.next->key + strspn(rest.next->key, "-"), flags[i])) {
                format = i;
                words->end = rest.next;
            }
    call->view = format;
    if (!call->command->run(call))
        return false;
    if (!format)
        return true;
    if (!at_end(&rest)) {
        *words = rest;
        const char *path = take_path(call, "");
        return path && expect_end(words) && save_view(call, format, path);
    }
    char *document = assegai_result_render(call->result, format, 0, call->error);
    if (document)
        put_text(call->result, call->root, "document", document);
    free(document);
    return document;
}

bool take_command(struct call *call)
{
    struct reader *words = &call->words;
    struct word word;
    const struct token *first = words->next++;
    call->command = find_command(call->context, first, words);
    if (!call->command && !first->spells[A_UNIT].name &&
        find_word(&call->battle->book, first->key, &word))
        return bad_token(words, first, "`%s` is a word for use in a command: see `help %s`.",
                         word.name, word.name);
    return call->command;
}

static bool run_command(struct call *call)
{
    if (call->command->flags & ROLLS && !read_dice(call))
        return false;
    if (call->command->flags & (SEVERAL | TWICE | COSTS))
        return run_for_each(call);
    return call->command->flags & VIEWS ? run_with_view(call) : call->command->run(call);
}

/* A row that is wrongly flagged as a question still changes nothing for a seat. */
static bool answer(struct call *call)
{
    return run_command(call) &&
           (!call->seat || !(call->battle->draft.edits || call->noted) || may_command(call, false));
}

static bool dispatch(struct call *call)
{
    if (at_end(&call->words)) {
        put_bool(call->result, call->root, "silent", true);
        return true;
    }
    if (!take_command(call))
        return false;
    if (call->command->run == do_briefing ? asks_for_briefing(call) : is_question(call))
        return run_veiled(call, answer, NULL);
    return may_command(call, false) && run_command(call);
}

bool do_force(struct call *call)
{
    while (take_word(&call->words, "force"))
        continue;
    if (at_end(&call->words))
        return bad_input(call->error,
                         "Force what? Put a command after it, as in `force move guards 9`.");
    if (call->play.forced)
        return bad_input(call->error, "Say `force` once.");
    call->play.forced = true;
    return dispatch(call);
}

/* A note or a briefing is free text, in which quotes and # mean nothing. */
static bool is_raw(const char *line, const char *name, struct call *call)
{
    const char *start = line + strspn(line, " \t"), *rest = utf8_after_prefix(start, name);
    if (!rest || (*rest != ' ' && *rest != '\t') || strlen(line) > ASSEGAI_MAX_LINE)
        return false;
    call->given.text = rest;
    return true;
}

bool take_raw_command(struct call *call)
{
    static const char *const names[] = {"note", "briefing"};
    for (int i = 0; i < COUNT(names); i++)
        if (is_raw(call->line, names[i], call)) {
            call->command = find_command(call->context,
                                         &(struct token){.text = names[i], .key = names[i]}, NULL);
            return true;
        }
    return false;
}

/* It has no row once it is allowed, so that a briefing stirs no computer. */
static bool run_raw(struct call *call)
{
    handler_fn *run = call->command->run;
    const bool question = run == do_briefing && asks_for_briefing(call);
    if (!may_command(call, question))
        return false;
    call->command = NULL;
    return question ? run_veiled(call, run, NULL) : run(call);
}

static bool cut_known_line(struct call *call)
{
    return cut_line(call, call->given.data);
}

bool run_line(struct call *call)
{
    struct tokens tokens = {0};
    if (take_raw_command(call))
        return run_raw(call);
    const bool good = read_veiled(call, cut_known_line, &tokens) && dispatch(call);
    if (good) {
        note_idle_words(call);
        show_completions(call);
    }
    tokens_free(&tokens);
    return good;
}
