#include "command/grammar/read.h"
#include "base/utf8.h"
#include "command/grammar/endings.h"
#include "command/grammar/free_text.h"
#include "command/grammar/order_fields.h"
#include <string.h>

static void follow(struct request *request, const struct command *command)
{
    request->command = command;
    request->at = command->pattern;
    request->kind = command->action;
    request->uses |= command->uses;
    request->options.situations = command->situations;
    request->describing = request->party;
}

void begin_request(struct call *call, const struct command *command)
{
    call->command = command;
    call->play.forced |= command->flags & FORCES;
    call->previews |= command->flags & PREVIEWS;
    call->request.values = 0;
    follow(&call->request, command);
}

bool ask_about(struct call *call, const struct command *action)
{
    struct phrase actions = {""};
    if (action && has_odds_for(action, call->command)) {
        follow(&call->request, action);
        return true;
    }
    EACH_COMMAND (call->context, command)
        if (has_odds_for(command, call->command))
            phrase_add(&actions, ", ", "%s", command->name);
    return bad_input(call->error, "[needs-action] `%s`{command} needs an action after it: %s.",
                     call->command->name, actions.text);
}

/* Dice by themselves are a roll. */
static bool read_action(struct call *call)
{
    static const char *const other_names[][2] = {
        {"engagement", "simulate"}, {"treatment", "reorganise"}, {"treat", "reorganise"}};
    struct reader *words = &call->words;
    const char *name = !at_end(words) && looks_like_dice(words->next->key) ? "roll" : NULL;
    call->request.typed = *words;
    for (int i = 0; !name && i < COUNT(other_names); i++)
        name = take_word(words, other_names[i][0]) ? other_names[i][1] : NULL;
    if (name || at_end(words))
        return ask_about(call, name ? command_named(call->context, name) : NULL);
    return ask_about(call, find_command(call->context, words->next++, NULL));
}

static bool read_command(struct call *call)
{
    struct reader *words = &call->words;
    const struct token *first = words->next;
    struct word word;
    if (at_end(words))
        return bad_input(call->error,
                         "[needs-command] %s what? Put a command after it, as in `%s`.",
                         titled(call->command->name).text, example_of(call->command).text);
    const struct command *command = find_command(call->context, words->next++, words);
    if (!command && !first->spells[A_UNIT].name && find_word(call->play.book, first->key, &word))
        return bad_token(words, first,
                         "[not-a-command] `%s`{word} is a word for use in a command: see `help "
                         "%s`{cure}.",
                         word.name, word.name);
    if (!command)
        return false;
    begin_request(call, command);
    call->request.typed = (struct reader){first, clause_end(first, words->end), call->error};
    if (!(command->flags & FREE_TEXT) || at_end(words))
        return true;
    const char *text = call->text + words->next->start;
    words->next = words->end;
    return read_free_text(call, text);
}

bool take_up(struct call *call, const char *text)
{
    struct tokens *grown =
        grow_array(call->texts, call->text_count, &call->text_room, sizeof *grown);
    if (!grown)
        return no_memory(call->error);
    struct tokens *tokens = &(call->texts = grown)[call->text_count++];
    call->text = text;
    const bool good = tokenize_in(call->battle, text, call->result, tokens, call->error);
    call->words = reader_of(tokens, call->error);
    return good;
}

static bool is_said_twice(const struct call *call, const struct value *value)
{
    const struct request *request = &call->request;
    return !(request->command->flags & REPEATS) && said(request, value->key) &&
           !(value->slot && value->slot->flags & IS_PARTY);
}

bool read_term(struct call *call, struct term term)
{
    struct request *request = &call->request;
    struct reader *words = &call->words;
    const struct slot *slot = slot_for(term);
    struct value model = {.slot = slot, .words = *words};
    request->at = after_term(term);
    if (slot && !slot->read)
        return !strcmp(slot->key, "command") ? read_command(call) : read_action(call);
    if (slot && slot->flags & IS_WORD)
        return slot->read(call, &model);
    if (!slot && !at_end(words))
        words->next++;
    if (!slot && term.is_filler)
        return true;
    copy_text(model.key, sizeof model.key, slot ? slot->key : keyword_of(term).text);
    if (!at_end(&model.words) && is_said_twice(call, &model))
        return bad_token(words, model.words.next,
                         "[said-twice] `%s`{word} is one %s too many: keep one.",
                         shown(model.words.next).text, slot ? slot->key : "word");
    const int place = request->values;
    struct value *value = add_value(request, &model, call->error);
    if (!value || (slot && !slot->read(call, value)))
        return false;
    request->value[place].words.end = words->next;
    return true;
}

static struct phrase wanted_as(struct term term)
{
    const struct slot *slot = slot_for(term);
    if (!slot)
        return phrase("`%s`", keyword_of(term).text);
    if (slot->spec.type == V_CHOICE)
        return phrase("a%s %s (%s)", strchr("aeio", *slot->key) ? "n" : "", slot->key,
                      spec_text(&slot->spec).text);
    const char *noun = is_listed(slot->key, "target other") ? "unit" : slot->key;
    return phrase("a%s %s", is_listed(noun, "action area") ? "n" : "", noun);
}

/* "`self` or `with`", leaving out what could be left out. */
static struct phrase wanted_text(const struct terms *next)
{
    const struct term *wanted[MOST_TERMS];
    struct phrase text = {""};
    int count = 0;
    for (const struct term *term = next->term; term < next->term + next->count; term++)
        if (!term->is_filler && !(is_slot(*term) && slot_for(*term)->flags & IS_WORD))
            wanted[count++] = term;
    for (int i = 0; i < count; i++)
        phrase_add(&text, i + 1 < count ? ", " : " or ", "%s", wanted_as(*wanted[i]).text);
    return text;
}

static bool is_known_word(const struct call *call, enum origin least)
{
    struct word word;
    return find_word(call->play.book, call->words.next->key, &word) &&
           (least != HOUSE || origin_of_word(call->play.book, &word) == HOUSE);
}

/* A name or a house word wins over a keyword that is spelt the same, unless the pattern cannot do
 * without that keyword, or goes on from it. */
static enum fit fit_of_keyword(const struct call *call, const struct terms *next, struct term term)
{
    if (!spells_keyword(call->words.next->key, term))
        return NO_FIT;
    const bool leads_on = call->words.next + 1 < call->words.end &&
                          !terms_after(call->request.command->pattern, after_term(term)).may_end;
    const bool insists = !term.is_filler && (!next->may_end || leads_on);
    const bool is_plural = strncmp(call->words.next->key, term.text, (size_t)term.length) != 0 ||
                           call->words.next->key[term.length];
    const enum fit fit =
        insists && past_name(call->words.next, call->words.end) == call->words.next + 1
            ? NAME_FITS + 2
            : CLOSE_FIT;
    return fit - (is_plural && has_keyword(after_term(term), call->words.next->key));
}

static enum fit fit_of(const struct call *call, const struct terms *next, struct term term)
{
    const struct slot *slot = slot_for(term);
    if (!slot)
        return fit_of_keyword(call, next, term);
    const enum fit fit = slot->fit(call, slot);
    if (fit != MIGHT_FIT || !(slot->flags & IS_WORD) || next->count == 1)
        return fit;
    if (call->play.book->has_house_words && is_known_word(call, HOUSE))
        return NAME_FITS;
    return !said(&call->request, "way") || is_known_word(call, COLONIAL) ? LIKELY_FIT : MIGHT_FIT;
}

/* The term that suits the next words best; else the only keyword that they begin. */
static const struct term *choose_term(const struct call *call, const struct terms *next)
{
    const struct term *best = NULL;
    enum fit best_fit = NO_FIT;
    struct guess guess;
    for (const struct term *term = next->term; term < next->term + next->count; term++) {
        const enum fit fit = fit_of(call, next, *term);
        best = fit > best_fit ? term : best;
        best_fit = fit > best_fit ? fit : best_fit;
    }
    if (best)
        return best;
    guess_start(&guess, call->words.next->text, 1);
    for (int i = 0; i < next->count; i++)
        if (!is_slot(next->term[i]) && !next->term[i].is_filler)
            EACH_SPELLING (next->term[i], spelling)
                guess_offer(&guess, keyword_of(spelling).text, i);
    const int meant = guess_taken(&guess, call->words.next);
    return meant == NO_GUESS ? NULL : &next->term[meant];
}

static bool begins_another(const struct call *call)
{
    return !strcmp(call->words.next->key, "and") && call->request.parties && !is_what_if(call) &&
           has_slot(call->command, MAY_LIST) && !spelt(&call->words, A_UNIT) &&
           !is_known_word(call, HOUSE);
}

static bool has_no_more(struct call *call)
{
    const struct request *request = &call->request;
    if (!request->values || !request->value[request->values - 1].text)
        return expect_end(&call->words);
    return bad_token(&call->words, call->words.next,
                     "[out-of-place] `%s`{word} does not belong here: a name is one word, as in "
                     "`%s`, or goes in double quotes.",
                     shown(call->words.next).text, example_of(request->command).text);
}

bool read_part(struct call *call)
{
    struct request *request = &call->request;
    struct reader *words = &call->words;
    const struct command *cut_for = NULL;
    for (;;) {
        if (cut_for != call->command && !cut_endings(call))
            return false;
        cut_for = call->command;
        if (at_end(words) || (request->goes_on = begins_another(call)))
            return true;
        const struct terms next = terms_after(request->command->pattern, request->at);
        const struct term *term = choose_term(call, &next);
        if (!term && !*wanted_text(&next).text)
            return has_no_more(call);
        if (!term)
            return bad_token(words, words->next,
                             "[out-of-place] `%s`{word} does not belong here: %ssay %s{wanted}.",
                             shown(words->next).text, next.may_end ? "drop it, or " : "",
                             wanted_text(&next).text);
        if (!read_term(call, *term))
            return false;
    }
}

/* A slot that is the only way on says for itself what it lacks. */
bool end_request(struct call *call)
{
    const struct request *request = &call->request;
    const struct terms next = terms_after(request->command->pattern, request->at);
    const struct term *only = NULL;
    int ways = 0;
    if (next.may_end)
        return take_ordered_words(call) && check_parties(call);
    for (int i = 0; i < next.count; i++)
        if (!next.term[i].is_filler && !ways++)
            only = &next.term[i];
    call->words.end = call->words.next;
    if (only && is_slot(*only) && (ways == 1 || !slot_for(*only)->read) && !read_term(call, *only))
        return false;
    return bad_input(call->error, "[needs-more] `%s`{command} needs %s{wanted} next, as in `%s`.",
                     request->command->name, wanted_text(&next).text,
                     example_of(request->command).text);
}

bool read_start(struct call *call, const char *line)
{
    const char *text;
    const struct command *command = free_text_command(call, line, &text);
    if (command) {
        begin_request(call, command);
        return read_free_text(call, text);
    }
    if (!take_up(call, line))
        return false;
    return at_end(&call->words) || (read_command(call) && read_part(call));
}

bool read_typed(struct call *call, const char *line)
{
    return read_start(call, line) && (!call->command || end_request(call));
}

bool read_further(struct call *call)
{
    request_clear(&call->request);
    begin_request(call, call->command);
    call->words.next++;
    return read_part(call);
}

bool read_next_request(struct call *call)
{
    return read_further(call) && end_request(call);
}
