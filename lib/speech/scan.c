/* Scans a text into items: names, then phrases and words, numbers, dice and punctuation. */
#include "base/utf8.h"
#include "game/forces.h"
#include "game/known.h"
#include "speech/phrases.h"

struct scanner {
    struct speech *speech;
    struct phrase lower;
    int start, end; /* of what is in hand */
    bool has_ending;
    struct likely_phrases likely;
};

static struct item *add_item(struct scanner *scanner, enum item_kind kind, const char *text,
                             size_t length)
{
    struct speech *speech = scanner->speech;
    struct item *item = insert_item(speech, speech->item + 1 + speech->items, kind);
    if (!item)
        return NULL;
    item->start = scanner->start;
    item->end = scanner->end;
    item->has_ending = scanner->has_ending;
    if (kind == I_NUMBER)
        copy_start(item->value, sizeof item->value, text, length);
    else
        copy_start(item->text, sizeof item->text, text, length);
    return item;
}

/* What is in hand, just as it was typed. */
static struct item *add_typed(struct scanner *scanner, enum item_kind kind)
{
    return add_item(scanner, kind, scanner->speech->text.text + scanner->start,
                    (size_t)(scanner->end - scanner->start));
}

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

static bool add_phrase(struct scanner *scanner, const struct likely *phrase)
{
    const enum item_kind kind = phrase->kind;
    const char *meaning = phrase->meaning;
    const bool is_vague = kind == I_DOUBT || strstr(meaning, " or ");
    struct item *item = NULL;
    scanner->speech->reworded |= kind == I_WORD || scanner->has_ending;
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
    }
    if (item && is_vague && (kind == I_DOUBT || !(is_weapon(item) || is_property(item, P_COVER))))
        item->kind = I_DOUBT;
    return kind == I_WORD || kind >= I_OF_FIRST || add_item(scanner, kind, "", 0);
}

static bool add_name(struct scanner *scanner, const struct unit *unit)
{
    const bool is_plain = !strpbrk(unit->name, " \"#,");
    struct item *item =
        add_item(scanner, I_NAME, is_plain ? unit->name : in_quotes(unit->name).text, SIZE_MAX);
    if (item)
        item->unit = unit;
    return item;
}

static bool is_alphanumeric(char c)
{
    return is_letter((char)(c | 32)) || is_digit(c);
}

/* The longest name that begins here, which may have gained or lost a plural. */
static const struct unit *name_at_hand(struct scanner *scanner)
{
    const struct speech *speech = scanner->speech;
    const char *text = speech->text.text + scanner->start;
    const struct unit *found = NULL;
    EACH_UNIT (speech->game, unit) {
        if (!(initial_of(unit->name) & initial_of(text)))
            continue;
        const char *rest = utf8_after_prefix(text, unit->name);
        if (rest && *rest == '\'')
            rest += 1 + ((rest[1] | 32) == 's');
        if (rest && !is_alphanumeric(*rest) && rest - speech->text.text > scanner->end) {
            scanner->end = (int)(rest - speech->text.text);
            found = unit;
        }
    }
    return found;
}

/* A side of several words is one item, which only an order or `side` can make use of. */
static bool is_long_side(struct scanner *scanner)
{
    const char *text = scanner->speech->text.text + scanner->start;
    EACH_UNIT (scanner->speech->game, unit) {
        const bool may_be =
            initial_of(unit->side_name) & initial_of(text) && strchr(unit->side_name, ' ');
        const char *rest = may_be ? utf8_after_prefix(text, unit->side_name) : NULL;
        if (rest && !is_alphanumeric(*rest)) {
            scanner->end = scanner->start + (int)(rest - text);
            return true;
        }
    }
    return false;
}

/* 2d6, or d8+d6-1 with no spaces. Returns its end, or NULL. */
static const char *after_dice(const char *text)
{
    const char *end = NULL;
    int number;
    for (const char *at = text; at == text || *at == '+' || *at == '-';) {
        const char *term = at + (at > text), *rest = scan_digits(term, &number);
        const char *faces = *(rest ? rest : term) == 'd' ? (rest ? rest : term) + 1 : NULL;
        if (faces && is_digit(*faces))
            rest = scan_digits(faces, &number);
        else if (!end)
            return NULL;
        if (!rest)
            break;
        end = at = rest;
    }
    return end && *end == 's' && !is_letter(end[1]) ? end + 1 : end;
}

/* X3S or V(0). In lower case, x1 to x3 are counts. */
static const char *after_unit_value(const char *text, char typed)
{
    const char *digit = text + 1 + (text[1] == '(');
    if (!strchr("gtxve", *text) || typed == 'x' || *digit < '0' || *digit > '3')
        return NULL;
    const char *end = digit + 1 + (digit > text + 1 && digit[1] == ')');
    end += *end == 's';
    return is_alphanumeric(*end) ? NULL : end;
}

/* A dash between two numbers makes a span, and is no sign. */
static const char *after_number(const char *text, char before)
{
    const char *digits =
        text + ((*text == '+' || *text == '-') && !is_digit(before) && before != '"');
    const char *end = digits + strspn(digits, "0123456789");
    if (*end == '.' && is_digit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    return end > digits ? end : NULL;
}

static bool add_punctuation(struct scanner *scanner, const char *text)
{
    static const struct {
        const char *sign;
        enum item_kind kind;
        const char *text;
    } signs[] = {
        {"->", I_AT},         {"=>", I_AT},         {"\u2192", I_AT},     {"@", I_AT},
        {">=", I_SIGN, ">="}, {"<=", I_SIGN, "<="}, {">", I_SIGN, ">"},   {"<", I_SIGN, "<"},
        {"..", I_TO},         {"/", I_SLASH},       {"|", I_COMMA},       {",", I_COMMA},
        {";", I_COMMA},       {"&", I_AND},         {"%", I_ASK, "odds"}, {"+", I_AND}};
    const struct item *last = scanner->speech->item + scanner->speech->items;
    const bool follows_number = last->kind == I_NUMBER && last->end == scanner->start;
    scanner->end = scanner->start + 1;
    const bool opens_name = *text == '"' && text[-!!scanner->start] != '=' &&
                            text[-!!scanner->start] != ':' && is_alphanumeric(text[1]) &&
                            !follows_number;
    if (opens_name) {
        scanner->start = scanner->end;
        const struct unit *unit = scanner->speech->game ? name_at_hand(scanner) : NULL;
        if (unit && scanner->lower.text[scanner->end] == '"')
            return scanner->end++, add_name(scanner, unit);
        scanner->end = scanner->start + (int)strcspn(text + 1, "\"");
        return add_typed(scanner, I_UNKNOWN);
    }
    if ((follows_number && *text == '\'') ||
        (*text == '"' && last->kind == I_NUMBER && last->end + 1 >= scanner->start)) {
        scanner->end += text[1] == '\'';
        return add_item(scanner, I_MEASURE, *text == '"' || text[1] == '\'' ? "10000" : "120000",
                        SIZE_MAX);
    }
    if (follows_number && *text == '+' && !is_digit(text[1]))
        return add_item(scanner, I_SIGN, ">=", SIZE_MAX);
    if (*text == '-' && is_digit(text[1]))
        return add_typed(scanner, I_TO);
    if (!strncmp(text, "...", 3))
        return scanner->end += 2;
    for (int i = 0; i < COUNT(signs); i++)
        if (!strncmp(text, signs[i].sign, strlen(signs[i].sign))) {
            scanner->end = scanner->start + (int)strlen(signs[i].sign);
            return add_item(scanner, signs[i].kind, signs[i].text ? signs[i].text : "", SIZE_MAX);
        }
    if (*text == '.' || *text == '?' || *text == '!' || (*text == '-' && text[1] == ' '))
        return add_item(scanner, I_COMMA, "", 0);
    return strchr("=:-_()[]\"'`*", *text) || add_typed(scanner, I_UNKNOWN);
}

/* As the `by` of `charged in the flank by` and `shot at by` does. */
static bool follows_participle(const struct speech *speech)
{
    const struct item *verb = speech->item + speech->items;
    while (verb->kind != I_EDGE && verb->kind != I_VERB && verb->kind != I_NAME &&
           verb->kind != I_PEOPLE && !is_weapon(verb) &&
           (verb->kind != I_NUMBER || verb[1].kind == I_MEASURE || is_word(verb - 1, "range")))
        verb--;
    return verb->kind == I_VERB && ((speech->text.text[verb->end - 1] | 32) == 'd' ||
                                    was_typed(speech, verb, "shot fought"));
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

static bool add_pattern(struct scanner *scanner, const char *text, const char *beyond)
{
    const char typed = scanner->speech->text.text[scanner->start];
    const char *dice = after_dice(text), *value = after_unit_value(text, typed);
    const char *number = after_number(text, scanner->start ? text[-1] : ' ');
    const char *end = dice ? dice : (value ? value : number);
    if (!end || (beyond && beyond > end))
        return false;
    scanner->end = (int)(end - scanner->lower.text);
    const size_t length = (size_t)(end - text) - (dice && end[-1] == 's');
    struct item *item = value && !dice ? add_typed(scanner, I_WORD)
                                       : add_item(scanner, dice ? I_DICE : I_NUMBER, text, length);
    if (item && item->kind == I_WORD)
        make_quality(item);
    return true;
}

/* A word that begins a unit's name, as `blue` does Blue Company, is not taken for anything else
 * unless a count has come before it. */
static bool name_begun(struct scanner *scanner, const struct match *match)
{
    const struct speech *speech = scanner->speech;
    const struct item *item = speech->item + speech->items;
    if (!speech->game || !speech->game->last_id || !match->phrase)
        return false;
    const struct phrase word =
        typed_text(speech, &(struct item){.start = scanner->start, .end = scanner->end});
    if (strlen(word.text) < 3 || utf8_same(word.text, "the") ||
        (match->phrase->kind != I_WORD && match->phrase->kind != I_MEN))
        return false;
    while (is_of_unit(item) && item->kind != I_NUMBER)
        item--;
    EACH_UNIT (speech->game, unit) {
        const char *rest = utf8_after_prefix(unit->name, word.text);
        if (rest && !is_letter((char)(*rest | 32)) && item->kind != I_NUMBER &&
            !is_secret(speech->game, unit, speech->viewer))
            return true;
    }
    return false;
}

static bool scan_next(struct scanner *scanner)
{
    struct speech *speech = scanner->speech;
    const char *text = scanner->lower.text + scanner->start;
    const struct unit *unit = speech->game ? name_at_hand(scanner) : NULL;
    if (unit)
        return add_name(scanner, unit);
    if (speech->game && is_long_side(scanner))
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
    if (add_pattern(scanner, text, match.end))
        return speech->items < MOST_ITEMS;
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

/* The only name that begins so, or else the only word. A name may also have a plural too many. */
static void complete_unknown(struct scanner *scanner, struct item *item)
{
    const struct speech *speech = scanner->speech;
    const struct phrase typed = typed_text(speech, item);
    struct guess guess;
    if (strlen(typed.text) < 3 || (speech->game && side_named(speech->game, typed.text)))
        return;
    guess_start(&guess, typed.text, 3);
    guess.distance = -1;
    for (const struct unit *unit = speech->game ? next_unit(speech->game, 0) : NULL; unit;
         unit = unit_after(speech->game, unit)) {
        const char *rest = utf8_after_prefix(typed.text, unit->name);
        if (!is_secret(speech->game, unit, speech->viewer))
            guess_offer(&guess, rest && utf8_same(rest, "s") ? typed.text : unit->name, unit->id);
    }
    if (guess_result(&guess) != NO_GUESS) {
        item->kind = I_NAME;
        item->unit = unit_by_id(speech->game, guess_result(&guess));
        if (guess.exact != NO_GUESS)
            copy_text(item->text, sizeof item->text, item->unit->name);
    } else if (!guess.prefixes) {
        offer_words(speech->book, U_DESCRIBE | U_SITUATIONS, &guess);
        if (guess_result(&guess) == NO_GUESS)
            return;
        item->kind = I_WORD;
        item->word = word_numbered(speech->book, guess_result(&guess));
    }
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
    find_likely(speech->book, scanner.lower.text, &scanner.likely);
    if (scanner.likely.count == MOST_LIKELY)
        return bad_input(speech->error,
                         "[too-many-words] That line has too many different words: shorten it.");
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
    EACH_ITEM(speech, item)
    if (item->kind == I_UNKNOWN)
        complete_unknown(&scanner, item);
    return true;
}

static void offer_phrase(const struct phrase_row *row, const char *phrase, int length, void *data)
{
    char word[WORD_SIZE];
    copy_start(word, sizeof word, phrase, (size_t)length);
    if (length > 3 && !strchr(word, ' ') &&
        (row->kind != I_WORD || (*row->meaning && !looks_numeric(row->meaning))))
        guess_offer(data, word, 0);
}

bool check_known(struct speech *speech)
{
    const struct item *item = first_item(speech, I_UNKNOWN), *doubt = first_item(speech, I_DOUBT);
    struct guess guess;
    if (!item)
        return !doubt ||
               ask_which(speech, doubt,
                         phrase("What is meant by `%.40s`?", typed_text(speech, doubt).text).text,
                         doubt->choices);
    guess_start(&guess, item->text, 3);
    for (const struct unit *unit = speech->game ? next_unit(speech->game, 0) : NULL; unit;
         unit = unit_after(speech->game, unit))
        if (!is_secret(speech->game, unit, speech->viewer))
            guess_offer(&guess, unit->name, unit->id);
    offer_words(speech->book, U_ANY, &guess);
    guess.shortest = WORD_SIZE;
    each_phrase(speech->book, offer_phrase, &guess);
    return guess_failed(&guess, &(struct reader){.error = speech->error},
                        &(struct token){.text = item->text, .start = item->start}, "word",
                        speech->game && speech->game->last_id
                            ? "`help words` lists them, and `show` the units"
                            : "`help words` lists them, and `unit` gives a unit a name");
}
