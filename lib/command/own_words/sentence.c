/* From a line in a player's own words to its plain form. */
#include "command/own_words/own_words.h"

/* In `unit Light Horse` and `unit first company`, the second word may be more of the name. */
static bool may_be_of_name(const struct speech *speech, const struct token *token)
{
    const struct item *first = speech->item + 1;
    struct word word;
    if (looks_numeric(token->key) || find_word(speech->book, token->key, &word))
        return false;
    return (*token->text >= 'A' && *token->text <= 'Z') || (first->start && !*first->value) ||
           (first->kind == I_MEN && first[1].word.kind != W_TEMPLATE);
}

/* `unit NAME WORD...` keeps its name and any `x3`, and has its other words reworded. */
static bool reword_new_unit(struct rewording *rewording, const struct tokens *tokens,
                            const char *text)
{
    struct speech *speech = &rewording->speech;
    struct phrase head = phrase("%.*s", tokens->token[1].end, text), words = {""}, plain;
    int number;
    for (const struct token *token = tokens->token + 2; token < tokens->token + tokens->count;
         token++)
        phrase_add(*token->text == 'x' && parse_whole(token->text + 1, &number) ? &head : &words,
                   " ", "%.*s", token->end - token->start, text + token->start);
    begin_speech(speech, speech->book, words.text, speech->error);
    if (reword_unit(speech, WHOLE_UNIT, &plain)) {
        rewording->line = phrase("%s %s", head.text, plain.text);
        rewording->is_hopeless = may_be_of_name(speech, tokens->token + 2);
        return !rewording->is_hopeless;
    }
    /* The places in its words become places in the line. */
    const int before = (int)strlen(head.text) + 1;
    speech->text = phrase("%s %s", head.text, plain_text(words.text).text);
    speech->doubt.start += before;
    speech->doubt.end += before;
    speech->error->column = strcmp(speech->text.text, text) ? 0 : speech->error->column + before;
    return false;
}

static bool reword_command(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const bool is_test = is_verb(rewording, "confidence reaction");
    const bool is_fight =
        !*rewording->verb || is_verb(rewording, "fire melee charge simulate react");
    const bool is_dice = is_verb(rewording, "roll shift opposed");
    if ((is_test || is_fight || is_dice || first_item(speech, I_DOUBT)) && !check_known(speech))
        return false;
    if (*rewording->asker && !is_verb(rewording, "simulate"))
        add_to_line(rewording, rewording->asker);
    if (is_test || is_fight)
        return is_test ? reword_test(rewording) : reword_fight(rewording);
    return is_dice ? reword_dice(rewording) : reword_order(rewording);
}

/* Only a question can compare, and one that says `compare` must. */
static bool check_comparisons(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    bool compares = first_item(speech, I_TAIL) || is_verb(rewording, "roll opposed");
    EACH_ITEM (speech, item) {
        if (!item->swept && !*item->others)
            continue;
        compares = true;
        if (*rewording->asker || is_verb(rewording, "simulate"))
            continue;
        if (item->swept && strchr(typed_text(speech, item).text, ','))
            return stray_item(speech, item);
        return ask_which(speech, speech->item, "Are those to be compared?", "odds");
    }
    return compares || !first_item(speech, I_COMPARE) ||
           ask_which(speech, speech->item + speech->items + 1, "What is to be compared?", "by ?");
}

/* `can the guards charge?` is no order, and must not change the battle. */
static bool check_mood(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    const struct command *command = command_named(rewording->call->context, rewording->verb);
    const struct item *name = first_item(speech, I_NAME);
    const struct item all = {.end = (int)strlen(speech->text.text)};
    const char *line = rewording->line.text;
    if (!speech->is_question || *rewording->asker || !command || command->flags & ASKS ||
        (command->action && !name))
        return true;
    struct phrase question = phrase("%s %s", command->outcomes ? "odds" : "preview", line);
    if (!command->order || !name)
        question = name ? phrase("show %s", name->text) : phrase("next");
    return ask_which(speech, &all, "Is that a question, or an order?",
                     phrase("%s or %s", question.text, line).text);
}

static bool is_lead_in(const struct item *item)
{
    return item->kind == I_BUT || item->kind == I_AND || item->kind == I_WITH ||
           (item->kind == I_ASK && !*item->text);
}

/* `what if veteran` and `again at 20"` have no action of their own, and are as good as `but`. */
static bool is_change_alone(struct speech *speech)
{
    const struct item *first = speech->item + 1;
    if (!is_lead_in(first) && !speech->says_again)
        return false;
    EACH_ITEM (speech, item)
        if (item->kind == I_VERB || item->kind == I_VERSUS || item->kind == I_DICE ||
            item->kind == I_TEST || (item->kind == I_ASK && item > first) ||
            (item->kind == I_AT && item > first + is_lead_in(first) && item[2].kind != I_MEASURE))
            return false;
    return speech->items > is_lead_in(first);
}

/* `but ...` goes on from the last what-if. */
static bool scan_line(struct rewording *rewording, const char *text)
{
    const struct call *call = rewording->call;
    struct speech *speech = &rewording->speech;
    assegai_error *error = speech->error;
    begin_speech(speech, speech->book, text, error);
    speech->shows_gaps = rewording->shows_gaps;
    speech->game = call->game;
    speech->viewer = call->is_part ? NO_SIDE : viewer_of(call);
    if (!scan_speech(speech))
        return false;
    const struct item *first = speech->item + 1;
    speech->is_question |= first->kind == I_WITH && first_item(speech, I_NAME);
    const bool goes_on = first->kind == I_BUT || (is_change_alone(speech) &&
                                                  (speech->says_again || last_what_if(call, NULL)));
    if (rewording->follows_up || !goes_on)
        return true;
    const struct what_if *last = last_what_if(call, error);
    if (last && !last->is_latest && first->kind != I_BUT && first->kind != I_ASK)
        last = null_after(
            bad_input(error, "[older-what-if] The last line was no what-if: give the whole action, "
                             "or begin with `but` to go on from the last one that was."));
    const char *change = speech->text.text + (is_lead_in(first) ? first->end : 0);
    rewording->follows_up = true;
    return last && scan_line(rewording, phrase("%s but %s", last->line.text, change).text);
}

/* An unknown word may be left out of a suggestion, unless it may be a unit or tell of a number. */
static bool drop_unknown(struct rewording *rewording)
{
    struct speech *speech = &rewording->speech;
    EACH_ITEM (speech, item) {
        if (item->kind != I_UNKNOWN)
            continue;
        if (rewording->follows_up || item[-1].kind == I_EDGE || item[-1].kind == I_NUMBER ||
            item[-1].kind == I_MEASURE || item[-1].kind == I_AT || item[1].kind == I_VERB)
            return stray_item(speech, item);
        item = drop_item(speech, item);
    }
    return true;
}

/* Only actions, orders and what-ifs have more than their plain form. But the name of another
 * command may begin a line of theirs: `next turn`, `first time under fire`. */
static bool has_only_plain_form(const struct rewording *rewording, const struct command *command)
{
    const struct item *first = rewording->speech.item + 1;
    if (!command || command->order || command->outcomes || rewording->follows_up ||
        is_listed(command->name, "odds casualties") || (first->kind == I_WORD && first->end == 1))
        return false;
    return first->start ||
           !(first->kind == I_VERB || first->kind == I_PREFIX || first->kind == I_NAME ||
             (first->kind == I_WORD && first->word.kind == W_SITUATION));
}

static bool reword_sentence(struct rewording *rewording, const char *text,
                            const struct command *named)
{
    struct speech *speech = &rewording->speech;
    if (!scan_line(rewording, text))
        return false;
    if ((rewording->is_hopeless = has_only_plain_form(rewording, named)))
        return false;
    if (rewording->drops_unknown && !drop_unknown(rewording))
        return false;
    EACH_ITEM (speech, item) {
        const bool is_prefix = item->kind == I_PREFIX && (*item->text == 'p' || !item->start);
        if (is_prefix)
            add_to_line(rewording, item->text);
        speech->is_question &= !is_prefix;
        if (item->kind == I_PREFIX || (item->kind == I_COMMA && item[1].kind == I_EDGE))
            item = drop_item(speech, item);
    }
    EACH_ITEM (speech, item)
        if (item->kind == I_AND && (item[1].kind == I_EDGE || item[-1].kind == I_EDGE ||
                                    (item[-1].kind == I_VERB && item[1].kind != I_VERB)))
            return stray_item(speech, item);
    if (!find_verb(rewording) || !reword_command(rewording))
        return false;
    EACH_ITEM (speech, item)
        if (item->kind == I_TAIL)
            write_item(item, &rewording->line);
    return check_lengths(speech) &&
           (rewording->shows_gaps || (check_comparisons(rewording) && check_mood(rewording))) &&
           (strlen(rewording->line.text) + 1 < sizeof rewording->line.text ||
            bad_input(speech->error, "[too-many-words] That is too long for a line in your own "
                                     "words: use the plain form."));
}

bool reword(struct rewording *rewording, const char *text, assegai_error *error)
{
    const struct call *call = rewording->call;
    struct tokens tokens;
    rewording->speech.book = call->play.book;
    rewording->speech.error = error;
    *rewording->speech.doubt.question.text = '\0';
    rewording->verb = rewording->asker = "";
    rewording->question = NULL;
    rewording->says_roll = rewording->follows_up = rewording->is_hopeless =
        rewording->adds_formation = false;
    *rewording->line.text = '\0';
    rewording->speech.items = 0;
    const struct phrase first = in_lower_case(phrase("%.*s", (int)strcspn(text, " \t"), text).text);
    const struct command *named = command_named(call->context, first.text);
    if (!named || strcmp(named->name, "unit") != 0)
        return reword_sentence(rewording, text, named);
    bool good = tokenize(text, &tokens, error);
    rewording->is_hopeless = good && tokens.count < 3;
    good = good && !rewording->is_hopeless && reword_new_unit(rewording, &tokens, text);
    tokens_free(&tokens);
    return good;
}
