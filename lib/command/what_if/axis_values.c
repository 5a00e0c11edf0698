/* The values of an axis: lists and spans, each item of which is read once. */
#include "command/what_if/question.h"
#include "speech/speech.h"
#include <stdlib.h>
#include <string.h>

#define VALUES_AT_ONCE 32

struct axis_value *insert_number(struct axis *axis, int index, int number, assegai_error *error)
{
    if (axis->values == MAX_CELLS)
        return null_after(
            over_limit(error, "[too-many-cells] A sweep may have at most 1,000 cells."));
    struct axis_value *value = axis->value;
    if (axis->values % VALUES_AT_ONCE == 0)
        value = realloc(value, (size_t)(axis->values + VALUES_AT_ONCE) * sizeof *value);
    if (!value)
        return null_after(no_memory(error));
    axis->value = value;
    value += index;
    memmove(value + 1, value, (size_t)(axis->values++ - index) * sizeof *value);
    *value = (struct axis_value){.number = number};
    copy_text(value->label, WORD_SIZE, phrase("%d", number).text);
    return value;
}

void question_free(struct question *question)
{
    for (int i = 0; i < MAX_AXES; i++)
        free(question->axis[i].value);
}

/* In a sweep, `no-rapid` is the action without `rapid`. NULL for any other kind of word. */
static const struct option_row *flag_dropped(const struct sentence *sentence, const char *text)
{
    struct word word;
    const bool drops = !strncmp(text, "no-", 3) && find_word(sentence->book, text + 3, &word) &&
                       word.kind == W_OPTION && word_spec(&word).type == V_NONE &&
                       word.uses & sentence->uses;
    return drops ? &option_rows[word.index] : NULL;
}

struct value_reader {
    assegai_result *reply;
    const struct sentence *sentence;
};

static bool read_value_text(const char *text, void *data, assegai_error *error)
{
    const struct value_reader *reader = data;
    return read_text_for(reader->reply, text, reader->sentence, error);
}

static bool read_words_value(struct call *call, const struct axis *axis, struct axis_value *value)
{
    const struct sentence sentence = {call->play.book, axis->uses, axis->party > 0,
                                      &value->description, &value->options};
    const struct phrase text = phrase("%s %s", axis->word ? axis->word : "", value->label);
    value->options.situations = call->request.options.situations;
    value->drops = flag_dropped(&sentence, value->label);
    if (!value->drops &&
        !read_in_any_words(call->result, text.text + (*text.text == ' '), ARMS_ALONE, &sentence,
                           read_value_text, &(struct value_reader){call->result, &sentence},
                           call->error))
        return false;
    value->flips = value->options.situations ^ call->request.options.situations;
    return true;
}

bool add_axis_value(struct call *call, struct axis *axis, const char *text)
{
    const struct token token = {.text = text, .key = text, .reply = call->result};
    if (strlen(text) >= WORD_SIZE)
        return bad_input(call->error, "[word-too-long] `%.40s`{word} is too long to be a word.",
                         text);
    struct axis_value *value = insert_number(axis, axis->values, 0, call->error);
    if (!value)
        return false;
    copy_text(value->label, WORD_SIZE, text);
    const bool good = axis->lever == BY_WORDS
                          ? read_words_value(call, axis, value)
                          : read_value(&(struct reader){&token, &token + 1, call->error},
                                       axis->word, &axis->spec, &value->number);
    if (!good)
        call->error->column = 0; /* which was of this text, and not of the line */
    return good;
}

bool fill_axis(struct call *call, struct axis *axis, int first, int last, int step, bool distances)
{
    axis->numeric = true;
    for (int value = first; value <= last; value += step)
        if (!add_axis_value(call, axis, (distances ? hundredths(value) : phrase("%d", value)).text))
            return false;
    return true;
}

/* "4..20" or "4-20", with `step` if that follows; or any other one value. */
static bool add_item(struct call *call, struct axis *axis, char *item, int step)
{
    char *dots = strstr(item, "..");
    int first, last;
    const char *high = dots ? dots + 2 : NULL;
    if (!dots && is_digit(*item) && !item[strspn(item, "0123456789-.\"")] &&
        (dots = strchr(item, '-')))
        high = dots + 1;
    if (!dots) {
        axis->numeric = looks_numeric(item) && (axis->numeric || !axis->values);
        return add_axis_value(call, axis, item);
    }
    *dots = '\0';
    const bool below = *item == '-';
    if (!parse_distance(item + below, &first) || !parse_distance(high, &last) ||
        last > MAX_DISTANCE || first > (below ? MAX_DISTANCE : last))
        return bad_input(
            call->error,
            "[bad-span] Write a span from low to high and within 1,000, as in `4..20 step 4`.");
    return fill_axis(call, axis, below ? -first : first, last, step, true);
}

/* The items of one token, with commas between them. A Unit Value keeps its capital X. */
static bool add_items(struct call *call, struct axis *axis, const struct token *token, int step)
{
    for (const char *text = token->key; *(text += strspn(text, ",")); text += strcspn(text, ",")) {
        struct phrase item = phrase("%.*s", (int)strcspn(text, ","), text);
        if (*item.text == 'x' && looks_numeric(item.text + 1) && strchr(token->text, 'X'))
            *item.text = 'X';
        if (!add_item(call, axis, item.text, step))
            return false;
    }
    return true;
}

/* A distance of several tokens, such as 8 1/2, is one value. */
static bool add_next(struct call *call, struct reader *words, struct axis *axis, int step)
{
    struct reader ahead = *words;
    int distance;
    if (!take_distance(&ahead, &distance) || ahead.next == words->next + 1)
        return add_items(call, axis, words->next++, step);
    *words = ahead;
    struct phrase item = hundredths(distance);
    return add_item(call, axis, item.text, step);
}

static bool has_span(struct reader words)
{
    for (; !at_end(&words); words.next++)
        if (strstr(words.next->key, ".."))
            return true;
    return false;
}

bool read_axis_values(struct call *call, struct reader *words, struct axis *axis)
{
    struct reader after;
    int step = INCH;
    const bool stepped = split_at(words, "step", &after);
    if (stepped && (!read_distance(&after, "step", &step) || !expect_end(&after)))
        return false;
    if (!step)
        return bad_input(words->error, "[zero-step] A step must be more than 0.");
    if (stepped && !has_span(*words))
        add_notice(call,
                   "[idle-step] `step` makes no difference except to a span, such as `4..20`.");
    while (!at_end(words))
        if (!add_next(call, words, axis, step))
            return false;
    return axis->values ||
           bad_input(words->error, "[no-values] `by` needs values, as in `by line,square,open`.");
}
