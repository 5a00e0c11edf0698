/* Scans a text into items: names, then phrases and words, numbers, dice and punctuation. */

#include "speech/scanner.h"

static struct item *add_word(struct scanner *scanner, const struct word *word)
{
    const struct rulebook *book = scanner->speech->book;
    const bool is_own = origin_of_word(book, word) == HOUSE;
    const struct phrase name = typed_word(book, word->kind, word->name);
    struct item *item = add_item(scanner, I_WORD, is_own ? word->name : name.text, SIZE_MAX);
    if (!item)
        return NULL;
    item->word = *word;
    if (is_property(item, P_STRUCK))
        item->party = SECOND_PARTY;
    return item;
}

/* One word of a phrase's meaning. What is no word of the vocabulary is a command's keyword. */
static struct item *add_meant(struct scanner *scanner, const char *text, size_t length)
{
    char key[WORD_SIZE];
    struct word word;
    copy_start(key, sizeof key, text, length);
    if (*text == '/')
        return add_item(scanner, I_VERB, text + 1, length - 1);
    if (!strcmp(key, "no") || !strcmp(key, "people"))
        return add_item(scanner, *key == 'n' ? I_NO : I_PEOPLE, "", 0);
    if (*key == 'd' && looks_like_dice(key))
        return add_item(scanner, I_DICE, text, length);
    if (looks_numeric(key) && !is_house_word(key))
        return add_item(scanner, I_NUMBER, text, length);
    if (find_built_in(scanner->speech->book, key, &word) ||
        find_word(scanner->speech->book, key, &word))
        return add_word(scanner, &word);
    return add_item(scanner, I_TAIL, text, length);
}

/* `uphill` is the way that an action goes only after its verb. Elsewhere it may be where a unit is.
 */
static bool follows_verb(const struct speech *speech)
{
    const struct item *item = speech->item + speech->items;
    while (item->kind != I_EDGE && item->kind != I_BUT && item->kind != I_VERB)
        item--;
    return item->kind == I_VERB;
}

static bool add_phrase(struct scanner *scanner, const struct likely *phrase)
{
    const enum item_kind kind = phrase->kind;
    const char *meaning = phrase->meaning;
    const bool is_vague = kind == I_DOUBT || strstr(meaning, " or ");
    struct item *item = NULL;
    scanner->speech->reworded |= kind == I_WORD || scanner->has_ending;
    scanner->speech->is_question |=
        kind == I_WONDER || (kind == I_OPENER && !scanner->speech->items && scanner->start < 4);
    scanner->speech->says_they |= kind == I_THEY;
    scanner->speech->says_we |= kind == I_WE;
    const bool is_slope = kind >= I_OF_FIRST && !strcmp(meaning, "higher-ground");
    /* Later in a line, `again` may tell of something that has really happened twice. */
    scanner->speech->says_again |=
        kind == I_AGAIN && (!scanner->speech->items || strncmp(phrase->phrase, "again", 5) != 0);
    if (kind == I_VERB || kind == I_ASK || kind == I_PREFIX || kind == I_SIGN || kind == I_FATE ||
        kind == I_MEASURE)
        return add_item(scanner, kind, meaning, SIZE_MAX);
    for (size_t length; *meaning && !(is_vague && item);
         meaning += length + (meaning[length] == ' ')) {
        length = strcspn(meaning, " ");
        if (!(item = add_meant(scanner, meaning, length)))
            return false;
        item->choices = is_vague ? meaning : NULL;
        if (kind == I_OF_FIRST || kind == I_OF_SECOND)
            item->party = kind == I_OF_SECOND;
        if (is_slope && !follows_verb(scanner->speech))
            return bad_item(scanner->speech, item,
                            "[whose-slope] Say which unit is `on higher ground`.");
    }
    if (item && is_vague && (kind == I_DOUBT || !(is_weapon(item) || is_property(item, P_COVER))))
        item->kind = I_DOUBT;
    return kind == I_WORD || kind >= I_OPENER || add_item(scanner, kind, "", 0);
}

/* As the `by` of `charged in the flank by` and `shot at by` does. */
static bool follows_participle(const struct speech *speech)
{
    const struct item *verb = speech->item + speech->items;
    while (verb->kind != I_EDGE && verb->kind != I_VERB && !was_typed(speech, verb, "hit") &&
           verb->kind != I_NAME && verb->kind != I_PEOPLE && !is_weapon(verb) &&
           (verb->kind != I_NUMBER || verb[1].kind == I_MEASURE || is_word(verb - 1, "range")))
        verb--;
    return was_typed(speech, verb, "hit shot fought") ||
           (verb->kind == I_VERB && (speech->text.text[verb->end - 1] | 32) == 'd');
}

/* `by` and `show` in a question, and a view, go on in plain words as far as any `but`. */
static bool begins_tail(struct scanner *scanner, const char *text)
{
    struct speech *speech = scanner->speech;
    const char *name = text + strspn(text, "-");
    if (name > text && (!strncmp(name, "csv", 3) || !strncmp(name, "svg", 3)))
        return true;
    return ((!strncmp(text, "by ", 3) && strncmp(text, "by volley fire", 14) != 0 &&
             !follows_participle(speech)) ||
            !strncmp(text, "show ", 5)) &&
           (first_item(speech, I_ASK) || first_item(speech, I_COMPARE) ||
            first_item(speech, I_BUT) || !strcmp(speech->item[1].text, "simulate")) &&
           speech->items > 1;
}

static bool scan_next(struct scanner *scanner)
{
    struct speech *speech = scanner->speech;
    const char *text = scanner->lower.text + scanner->start;
    const struct unit *unit = speech->game ? name_at_hand(scanner) : NULL;
    if (unit)
        return add_name(scanner, unit);
    if (is_long_side(scanner))
        return add_typed(scanner, I_UNKNOWN);
    if (begins_tail(scanner, text)) {
        const char *but = strstr(text, " but ");
        scanner->end = scanner->start + (int)(but ? (size_t)(but - text) : strlen(text));
        return add_typed(scanner, I_TAIL);
    }
    /* A last `a` is no article, and may have been meant for a name. */
    const struct match match = strcmp(text, "a") != 0
                                   ? longest_match(speech->book, &scanner->likely, text)
                                   : (struct match){0};
    enum item_kind kind;
    const char *end = after_pattern(scanner, &kind);
    if (end && (!match.end || end >= match.end))
        return add_pattern(scanner, kind, end);
    if (match.end == text + 2 && !strncmp(text, "by", 2) && follows_participle(speech)) {
        scanner->end = scanner->start + 2;
        return add_item(scanner, I_PASSIVE, "", 0);
    }
    if (match.end) {
        scanner->end = (int)(match.end - scanner->lower.text);
        if (name_begun(scanner, &match))
            return add_typed(scanner, I_UNKNOWN);
        scanner->has_ending = match.has_ending;
        speech->rethought |= match.phrase && !is_letter(*text);
        return match.phrase ? add_phrase(scanner, match.phrase)
                            : add_word(scanner, &match.word) != NULL;
    }
    if (!is_letter(*text) || !strncmp(text, "\u2192", 3))
        return add_punctuation(scanner, text);
    for (scanner->end = scanner->start; is_alphanumeric(scanner->lower.text[scanner->end]);)
        scanner->end++;
    return add_typed(scanner, I_UNKNOWN);
}

/* As `formed` is by the `line` of `formed in line`. */
static bool is_settled(const struct item *doubt)
{
    const struct item *next = doubt + 1 + (doubt[1].kind == I_IN || doubt[1].kind == I_AT);
    return doubt->word.name && is_property(next, doubt->word.index) && doubt->word.kind == W_CHOICE;
}

bool scan_speech(struct speech *speech)
{
    struct scanner scanner;
    const char *text = speech->text.text;
    const int length = (int)strlen(text);
    if (length >= LONGEST_SPEECH)
        return bad_input(speech->error,
                         "[too-many-words] A line in your own words may have %d{limit} bytes: "
                         "shorten it.",
                         LONGEST_SPEECH - 1);
    scanner.speech = speech;
    scanner.lower = in_lower_case(text);
    if (!find_likely(speech->book, scanner.lower.text, &scanner.likely))
        return bad_input(speech->error,
                         "[too-many-words] That line has too many different words: shorten it.");
    note_names(&scanner);
    speech->items = 0;
    speech->item[0] = (struct item){I_EDGE};
    speech->item[1] = (struct item){I_EDGE, length, length};
    for (scanner.end = 0;;) {
        scanner.start = scanner.end += (int)strspn(text + scanner.end, " ");
        scanner.has_ending = false;
        if (!text[scanner.start] ||
            (text[scanner.start] == '#' && !is_digit(text[scanner.start + 1])))
            break;
        if (!scan_next(&scanner))
            return false;
    }
    EACH_ITEM (speech, item)
        if (item->kind == I_UNKNOWN)
            complete_unknown(&scanner, item);
        else if (item->kind == I_DOUBT && is_settled(item))
            item = drop_item(speech, item);
    return true;
}
