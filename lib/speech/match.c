/* Finds the longest phrase or word at a place in a text. */
#include "speech/phrases.h"

#define MOST_SKIPPED 3

/* Of two that are equally long, the later here wins. */
enum closeness {
    WORD_WITH_ENDING,
    PHRASE_WITH_ENDING,
    WHOLE_WORD,
    WHOLE_PHRASE,
    AS_WRITTEN,
    PLAYERS_OWN
};

static inline bool may_begin(const uint32_t *second, const char *phrase)
{
    const uint32_t seconds = second[*phrase & 31];
    return is_letter(phrase[1]) ? seconds >> (phrase[1] & 31) & 1 : seconds;
}

static inline void each_in_row(const struct phrase_row *row, const char *end,
                               const uint32_t *second, phrase_fn *visit, void *data)
{
    for (const char *phrase = row->phrases;;) {
        const char *comma = memchr(phrase, ',', (size_t)(end - phrase));
        if (!second || may_begin(second, phrase))
            visit(row, phrase, (int)((comma ? comma : end) - phrase), data);
        if (!comma || end - comma <= 2)
            return;
        phrase = comma + 2;
    }
}

/* With `second`, only those that begin as some word of a text does. */
static inline void each_phrase_like(const struct rulebook *book, const uint32_t *second,
                                    phrase_fn *visit, void *data)
{
    for (const struct phrase_row *row = phrase_rows; row->phrases; row++)
        each_in_row(row, row->phrases + strlen(row->phrases), second, visit, data);
    for (int i = 0; phrase_at(book, i); i++) {
        const char *words = phrase_at(book, i)->words, *means = strstr(words, MEANS);
        if (means && means > words)
            each_in_row(&(struct phrase_row){I_WORD, means + strlen(MEANS), words}, means, second,
                        visit, data);
    }
}

void each_phrase(const struct rulebook *book, phrase_fn *visit, void *data)
{
    each_phrase_like(book, NULL, visit, data);
}

static struct likely *add_likely(struct likely_phrases *likely, const char *text, int length)
{
    if (likely->count == MOST_LIKELY)
        return NULL;
    struct likely *added = &likely->phrase[likely->count++];
    *added = (struct likely){text, .length = length, .before = likely->last[*text & 31]};
    likely->last[*text & 31] = added;
    return added;
}

static void note_phrase(const struct phrase_row *row, const char *phrase, int length, void *data)
{
    struct likely *added = add_likely(data, phrase, length);
    if (!added)
        return;
    added->meaning = row->meaning;
    added->kind = row->kind;
}

static void note_word(const struct word *word, const char *spelling, void *data)
{
    struct likely_phrases *likely = data;
    struct likely *added = may_begin(likely->second, spelling)
                               ? add_likely(likely, spelling, (int)strlen(spelling))
                               : NULL;
    if (added && word)
        added->word = *word;
}

bool find_likely(const struct rulebook *book, const char *text, struct likely_phrases *likely)
{
    memset(likely->second, 0, sizeof likely->second);
    memset(likely->last, 0, sizeof likely->last);
    likely->count = 0;
    for (const char *at = text; *at; at++)
        if (at == text || !is_letter(at[-1]) || !is_letter(*at))
            likely->second[*at & 31] |= UINT32_C(1) << (at[1 + (at[1] == '\'')] & 31);
    each_spelling(book, note_word, likely);
    each_phrase_like(book, likely->second, note_phrase, likely);
    return likely->count < MOST_LIKELY;
}

static bool is_gap(char c)
{
    return c == ' ' || c == '-' || c == '_';
}

/* `lv2` is two words. */
static bool ends_word(const char *text)
{
    return !(is_letter(text[-1]) && is_letter(*text)) && !(is_digit(text[-1]) && is_digit(*text));
}

static const char *after_any(const char *text, const char *const *list)
{
    for (; *list; list++)
        if (**list == *text && !strncmp(text, *list, strlen(*list)) &&
            ends_word(text + strlen(*list)))
            return text + strlen(*list);
    return NULL;
}

/* `left` letters of the word are not in the text. */
static const char *after_ending(const char *text, const char *word, int length, int left)
{
    static const char *const plural[] = {"s", "es", "'s", NULL};
    static const char *const any[] = {"s", "es", "'s", "ed", "ing", NULL};
    static const char *const after_e[] = {"ed", "ing", NULL};
    static const char *const after_y[] = {"ies", "ied", NULL};
    const char last = word[length - 1];
    if (length < 3 || left > 1 || (left && length < 4) || !is_letter(last))
        return NULL;
    if (!left && last == 'e' && length > 3 && *text == 'd')
        return after_any(text - 1, after_e);
    if (!left)
        return after_any(text, length > 3 ? any : plural);
    if (last == 's')
        return ends_word(text) ? text : NULL;
    return last == 'e' || last == 'y' ? after_any(text, last == 'e' ? after_e : after_y) : NULL;
}

/* British or American, with or without an apostrophe. All but the last word of a phrase may run on
 * into the next. */
static const char *after_word(const char *text, const char *word, int length, bool is_last,
                              bool *has_ending)
{
    int i = 0;
    for (; i < length; i++) {
        text += i && *text == '\'' && text[1] == word[i];
        if (*text == word[i] || (*text == 'z' && word[i] == 's' && i > 3) ||
            (*text == 's' && word[i] == 'z' && i > 3))
            text++;
        else if (!(i > 2 && *text == 'r' && !strncmp(word + i - 1, "our", 3)))
            break;
    }
    if (i == length && ends_word(text))
        return text;
    const char *rest = i ? after_ending(text, word, length, length - i) : NULL;
    *has_ending |= rest != NULL;
    return rest || is_last || i < length ? rest : text;
}

/* Small words may stand within an event, as in `leader was killed`, but not within a kind of
 * troops: `zulus were veterans` does not name `zulu-veterans`. */
static const char *after_phrase(const char *text, const struct likely *likely, bool *has_ending)
{
    static const char *const small[] = {"a",    "an",   "the", "is",   "are",   "was", "were",
                                        "has",  "have", "had", "been", "being", "got", "gets",
                                        "just", "now",  "its", "his",  "their", "my",  "our",
                                        "own",  "it",   "we",  "they", NULL};
    const char *phrase = likely->phrase, *end = phrase + likely->length;
    const int most = likely->word.name && likely->word.kind == W_TEMPLATE ? 0 : MOST_SKIPPED;
    for (const char *word = phrase;; word++) {
        int length = 0;
        while (word + length < end && !is_gap(word[length]))
            length++;
        const bool is_last = word + length == end;
        const char *rest = after_word(text, word, length, is_last, has_ending);
        for (int skipped = 0; !rest && word > phrase && skipped < most; skipped++) {
            if (!(text = after_any(text, small)))
                return NULL;
            text += strspn(text, " ");
            rest = after_word(text, word, length, is_last, has_ending);
        }
        if (!rest || is_last)
            return rest;
        word += length;
        for (text = rest; is_gap(*text);)
            text++;
    }
}

/* The player's own words, and any that is typed with its hyphens, win over phrases. */
static enum closeness closeness_of(const struct rulebook *book, const struct match *match,
                                   const struct likely *likely, const char *text)
{
    if (likely->meaning)
        return match->has_ending ? PHRASE_WITH_ENDING : WHOLE_PHRASE;
    if (origin_of_word(book, &match->word) == HOUSE)
        return PLAYERS_OWN;
    if (strchr(likely->phrase, '-') && !strncmp(text, likely->phrase, (size_t)likely->length))
        return AS_WRITTEN;
    return match->has_ending ? WORD_WITH_ENDING : WHOLE_WORD;
}

/* No ending or other spelling changes the first three letters of a word. */
static bool begin_alike(const char *phrase, const char *text)
{
    for (int i = 0; i < 3 && (!i || is_letter(phrase[i])); i++) {
        text += i && *text == '\'';
        if (phrase[i] != *text++)
            return false;
    }
    return true;
}

/* Of two that are just as close, the one that was defined later wins. */
struct match longest_match(const struct rulebook *book, const struct likely_phrases *likely,
                           const char *text)
{
    struct match best = {0};
    enum closeness closest = WORD_WITH_ENDING;

    for (const struct likely *each = likely->last[*text & 31]; each; each = each->before) {
        if (!begin_alike(each->phrase, text))
            continue;
        struct match match = {.phrase = each->meaning ? each : NULL, .word = each->word};
        match.end = after_phrase(text, each, &match.has_ending);
        if (!match.end || (best.end && match.end < best.end) ||
            (!each->meaning && !each->word.name && !find_built_in(book, each->phrase, &match.word)))
            continue;
        const enum closeness closeness = closeness_of(book, &match, each, text);
        if (match.end != best.end || closeness > closest) {
            best = match;
            closest = closeness;
        }
    }
    return best;
}
