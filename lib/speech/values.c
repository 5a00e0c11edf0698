/* Joins numbers to one another, to their measures, and to the words that they are values of. */
#include "speech/speech.h"

static bool is_joined(const struct item *item)
{
    return item[-1].kind != I_EDGE && item[-1].end == item->start;
}

static int whole_of_item(const struct item *item)
{
    int number;
    return item->kind == I_NUMBER && parse_whole(item->value, &number) ? number : -1;
}

/* Takes the next items into this one's place in the text. */
static void absorb(struct speech *speech, struct item *item, int items)
{
    for (; items; items--) {
        item->end = item[1].end;
        drop_item(speech, item + 1);
    }
}

static void set_value(struct item *item, const char *value)
{
    copy_text(item->value, sizeof item->value, value);
}

/* In hundredths, if `1/2` begins here; otherwise 0. */
static int fraction_at(const struct item *top)
{
    if (top->kind != I_NUMBER || top[1].kind != I_SLASH || !is_joined(top + 1))
        return 0;
    const int above = whole_of_item(top), below = whole_of_item(top + 2);
    const bool is_on_ruler = below == 2 || below == 4 || below == 8;
    return is_on_ruler && above > 0 && above < below && top[3].kind != I_SLASH
               ? divide_up(100 * above, below)
               : 0;
}

/* `twenty four`, `3 1/2`, `3 and a half`, and `1/2` before a measure. */
static void join_parts(struct speech *speech, struct item *item)
{
    const int whole = whole_of_item(item);
    const int dash = item[1].kind == I_TO && is_joined(item + 1);
    const struct item *next = item + 1 + dash;
    const bool in_words = !is_digit(speech->text.text[item->start]) &&
                          !looks_numeric(speech->text.text + next->start);
    if (fraction_at(item) && item[3].kind == I_MEASURE) {
        set_value(item, hundredths(fraction_at(item)).text);
        absorb(speech, item, 2);
    } else if (whole >= 0 && fraction_at(next)) {
        set_value(item, hundredths(100 * whole + fraction_at(next)).text);
        absorb(speech, item, 3 + dash);
    } else if (whole >= 0 && next->kind == I_NUMBER && !strcmp(next->value, ".5")) {
        set_value(item, phrase("%d.5", whole).text);
        absorb(speech, item, 1 + dash);
    } else if (in_words && whole >= 20 && whole % 10 == 0 && whole_of_item(item + 1) > 0 &&
               whole_of_item(item + 1) < 10) {
        set_value(item, phrase("%d", whole + whole_of_item(item + 1)).text);
        absorb(speech, item, 1);
    }
}

/* Whether troops come next, so that it may be their count. */
static bool may_count(const struct item *number)
{
    const struct item *next = number + 1 + (number[1].kind == I_IN);
    return is_of_unit(next) && next->kind != I_NUMBER;
}

static bool takes_value(const struct item *item)
{
    return item->kind == I_WORD && !*item->value && word_spec(&item->word).type != V_NONE;
}

/* In `range 10 vs 20 zulus` and `leadership 2, 12 martinis` the second number is a count. */
static bool goes_on_list(struct speech *speech, const struct item *item)
{
    const struct item *link = item + 1, *next = item + 2;
    if (link->kind == I_EDGE || next->kind != I_NUMBER)
        return false;
    if (link->kind == I_OR || link->kind == I_SLASH || link->kind == I_TO)
        return true;
    if (link->kind != I_COMMA && link->kind != I_VERSUS && link->kind != I_AND)
        return false;
    const bool is_bound = takes_value(item - 1) || is_property(item - 1, P_QUALITY) ||
                          item[-1].kind == I_SLASH || is_of_unit(item - 1);
    if (link->kind == I_COMMA && (item->swept || (is_joined(link) && is_joined(next))))
        return true;
    if (!may_count(next))
        return link->kind != I_VERSUS || takes_value(item - 1);
    return item->swept || (!is_bound && (first_item(speech, I_COMPARE) ||
                                         (first_item(speech, I_ASK) && link->kind != I_AND)));
}

/* `6, 12 or 18`, and `6-30 step 6`. The first may have its measure too. */
static void join_list(struct speech *speech, struct item *item)
{
    if (item[1].kind == I_MEASURE && item[2].kind == I_TO && item[3].kind == I_NUMBER &&
        item[4].kind == I_MEASURE && !strcmp(item[1].text, item[4].text))
        absorb(speech, item, 1);
    for (;;) {
        if (item[1].kind == I_COMMA && (item[2].kind == I_OR || item[2].kind == I_AND) &&
            item->swept)
            absorb(speech, item, 1);
        if (!goes_on_list(speech, item))
            break;
        join_parts(speech, item + 2);
        const char *link = item[1].kind == I_TO ? ".." : ",";
        set_value(item, phrase("%s%s%s", item->value, link, item[2].value).text);
        item->swept = true;
        absorb(speech, item, 2);
    }
    struct item *step = item + 1 + (item[1].kind == I_MEASURE);
    if (item->swept && step->kind == I_STEP && step[1].kind == I_NUMBER) {
        set_value(item, phrase("%s step %s", item->value, step[1].value).text);
        absorb(speech, step - 1, 2 + (step[2].kind == I_MEASURE && step > item + 1));
    }
}

/* `20 in line` is a count, and `12 foot with rifles` are men. */
static const char *measure_after(const struct speech *speech, const struct item *number)
{
    const struct item *next = number + 1;
    const char *text = speech->text.text + number->end;
    if (next->kind == I_MEASURE)
        return next->text;
    if (next->kind == I_IN && was_typed(speech, next, "in") &&
        (is_joined(next) || next[1].kind != I_WORD ||
         (is_action_word(&next[1].word) && next[1].word.kind != W_TERRAIN)))
        return "10000";
    const bool is_feet = !strncmp(text, " foot", 5) && whole_of_item(number) <= 6;
    return is_feet && (is_word(number - 1, "range") || !is_of_unit(next)) ? "120000" : NULL;
}

/* A number with a measure is a range in inches. */
static bool make_distance(struct speech *speech, struct item **at)
{
    struct item *item = *at;
    const char *measure = measure_after(speech, item);
    int scale = 0, distance;
    if (!measure)
        return true;
    parse_whole(measure, &scale);
    if (item[1].kind == I_MEASURE || item[1].kind == I_IN)
        absorb(speech, item, 1);
    if (scale != 100 * INCH) {
        if (!scale || item->swept || !parse_distance(item->value, &distance) ||
            distance > MAX_DISTANCE)
            return ask_which(speech, item, "How far, in inches on the table?", "range ?");
        set_value(item, hundredths((int)(((long long)distance * scale + 5000) / 10000)).text);
        speech->reworded = true;
    }
    if (takes_value(item - 1) && word_spec(&item[-1].word).type == V_DISTANCE)
        return true;
    make_word(speech, item, "range", item->value);
    if (takes_value(item + 1) && is_option(item + 1, O_RANGE) && item[2].kind != I_NUMBER)
        absorb(speech, item, 1);
    return true;
}

/* `ranks 2` or `2 ranks`. A plural looks behind it first. */
static struct item *number_for(const struct speech *speech, struct item *word)
{
    struct item *before = word[-1].kind == I_NUMBER ? word - 1 : NULL;
    if (before && ((is_property(before - 1, P_QUALITY) && is_option(word, O_THREAT)) ||
                   word_spec(&word->word).type == V_DISTANCE))
        before = NULL;
    struct item *after = word[1].kind == I_NUMBER ? word + 1 : NULL;
    if (after && is_property(word, P_SUPPRESSION) && may_count(after))
        after = NULL;
    const bool is_plural = (speech->text.text[word->end - 1] | 32) == 's';
    if (word[1].kind == I_AT && word[2].kind == I_NUMBER && !before && !may_count(word + 2))
        after = word + 2;
    if (word[1].kind == I_FROM && word[2].kind == I_NUMBER && word[2].swept)
        after = word + 2;
    return before && (!after || (is_plural && may_count(after))) ? before : after;
}

static struct item *take_number(struct speech *speech, struct item *word)
{
    struct item *number = number_for(speech, word);
    if (!number)
        return word;
    set_value(word, number->value + (*number->value == '+'));
    word->swept = number->swept;
    if (number > word) {
        absorb(speech, word, (int)(number - word));
        return word;
    }
    speech->reworded = true;
    /* In `1 officer with a revolver`, it is the count of both. */
    if (is_property(word, P_OFFICERS) &&
        is_weapon(word + 1 + (word[1].kind == I_WITH || word[1].kind == I_VERB)))
        return word;
    word->start = number->start;
    return drop_item(speech, number) + 1;
}

static bool take_choice(struct speech *speech, struct item *word, const struct value_spec *spec)
{
    const struct phrase typed = typed_text(speech, word + 1);
    struct guess guess;
    guess_start(&guess, typed.text, 1);
    for (int i = spec->low; i <= spec->high; i++)
        guess_offer(&guess, spec->choices[i], i);
    if (word[1].kind == I_EDGE || word[1].kind == I_IN || guess_result(&guess) == NO_GUESS)
        return false;
    set_value(word, spec->choices[guess_result(&guess)]);
    absorb(speech, word, 1);
    return true;
}

/* `low motivation` and `quality veteran` need no word for the property. */
static bool is_needless(const struct item *word)
{
    if (is_option(word, O_RANGE) && is_option(word + 1, O_RANGE))
        return true;
    if (word->word.kind != W_PROPERTY || word->word.index == P_STRUCK)
        return false;
    return (is_property(word + 1, word->word.index) && word[1].word.kind == W_CHOICE) ||
           (is_property(word - 1, word->word.index) && word[-1].word.kind == W_CHOICE);
}

static struct item *bind_word(struct speech *speech, struct item *word)
{
    const struct value_spec spec = word_spec(&word->word);
    const bool is_die = word[1].kind == I_DICE || is_property(word + 1, P_QUALITY);
    if (is_needless(word) || (is_property(word, P_QUALITY) && word[1].kind == I_DICE))
        return drop_item(speech, word);
    if (spec.type == V_NAME && word[1].kind != I_EDGE) {
        set_value(word, word[1].kind == I_NAME ? word[1].text : typed_text(speech, word + 1).text);
        for (const int start = word[1].start; word[1].kind != I_EDGE && word[1].start == start;)
            absorb(speech, word, 1);
    } else if (spec.type == V_DIE && is_die) {
        set_value(word, word[1].text);
        absorb(speech, word, 1);
    } else if (spec.type == V_CHOICE) {
        if (!take_choice(speech, word, &spec) && is_property(word, P_COVER) &&
            !first_item(speech, I_COMPARE)) {
            make_word(speech, word, "soft-cover", "");
            word->choices = "soft-cover or hard-cover";
        }
    } else if (spec.type != V_DIE) {
        word = take_number(speech, word);
    }
    if (!*word->value && (is_property(word, P_UNTREATED) || is_property(word, P_OFFICERS)) &&
        (speech->text.text[word->end - 1] | 32) != 's')
        set_value(word, "1");
    return word;
}

/* `volley=false`, `no volley` and `without shields`. */
static bool bind_negation(struct speech *speech, struct item **at)
{
    struct item *item = *at;
    const bool is_value = item->start && strchr("=:", speech->text.text[item->start - 1]);
    struct item *word = is_value || item->kind == I_YES ? item - 1 : item + 1;
    word += word->kind == I_IN || (word->kind == I_VERB && word[1].kind == I_WORD);
    const enum word_kind kind = word->word.kind;
    if (word->kind != I_WORD || takes_value(word) || *word->value ||
        !(BIT(kind) & (TRAIT_KINDS | BIT(W_SITUATION) | BIT(W_OPTION))))
        return stray_item(speech, item);
    word->negated = item->kind == I_NO;
    *at = drop_item(speech, item);
    return true;
}

/* `rolled 4, 1 and 2` */
static struct item *bind_rolls(struct speech *speech, struct item *item)
{
    struct phrase dice = {"dice"};
    if (item[1].kind != I_NUMBER)
        return drop_item(speech, item);
    for (; item[1].kind == I_NUMBER || item[1].kind == I_COMMA || item[1].kind == I_AND;
         absorb(speech, item, 1))
        write_item(item + 1, &dice);
    item->kind = I_TAIL;
    copy_text(item->text, sizeof item->text, dice.text);
    return strlen(dice.text) < sizeof item->text ? item : NULL;
}

/* In `target_quality=green` the owner is of that one value. */
static struct item *bind_owner(struct speech *speech, struct item *owner)
{
    const char *text = speech->text.text;
    if (!strchr("_.-", text[owner->end]) || !text[owner->end] || text[owner->end + 1] == ' ' ||
        !text[owner->end + 1])
        return owner;
    const int end = owner->end + (int)strcspn(text + owner->end, " ");
    for (struct item *item = owner + 1; item->kind != I_EDGE && item->start < end; item++)
        item->party = owner->kind == I_SECOND;
    return drop_item(speech, owner);
}

/* `2 regiments` are not two men, nor `2 ranks of 6` six; and `off` says nothing only after a
 * distance. */
static bool drop_fillers(struct speech *speech)
{
    EACH_ITEM (speech, item) {
        const bool is_far = is_option(item - 1, O_RANGE) || is_option(item - 1, O_BAND);
        if ((item->kind == I_BODY &&
             (item->has_ending || (item[-1].kind == I_NUMBER && item[-2].kind != I_SLASH &&
                                   !is_property(item - 2, P_QUALITY)))) ||
            (item->kind == I_APART && !is_far) ||
            (is_property(item, P_RANKS) && item[1].kind == I_NUMBER &&
             !strncmp(speech->text.text + item->end, " of ", 4)))
            return stray_item(speech, item);
        if (item->kind == I_BODY || item->kind == I_APART)
            item = drop_item(speech, item);
    }
    return true;
}

bool bind_values(struct speech *speech)
{
    EACH_ITEM (speech, item)
        if (item->kind == I_ROLLED && !(item = bind_rolls(speech, item)))
            return bad_input(speech->error, "[too-many-dice] That is too many dice for a line in "
                                            "your own words: use the plain form.");
    EACH_ITEM (speech, item) {
        if (item->kind == I_FIRST || item->kind == I_SECOND)
            item = bind_owner(speech, item);
        if (item->kind != I_NUMBER)
            continue;
        join_parts(speech, item);
        join_list(speech, item);
        if (!make_distance(speech, &item))
            return false;
    }
    EACH_ITEM (speech, item)
        if (takes_value(item))
            item = bind_word(speech, item);
    EACH_ITEM (speech, item)
        if ((item->kind == I_NO || item->kind == I_YES) && !bind_negation(speech, &item))
            return false;
    return drop_fillers(speech);
}
