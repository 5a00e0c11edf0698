/* The table of phrases, and finding the longest phrase or word at a place in a text. */
#ifndef SPEECH_PHRASES_H
#define SPEECH_PHRASES_H

#include "speech/speech.h"

/* The meaning is in plain words, with a slash before a verb; of a sign, a fate or a measure it is
 * the item's text. Any kind but a word is an item that follows the meaning. */
struct phrase_row {
    enum item_kind kind;
    const char *meaning;
    const char *phrases; /* with ", " between */
};

/* phrases.c: it ends in a row with no phrases. */
extern const struct phrase_row phrase_rows[];

/* Between a period's phrases and their meaning. */
#define MEANS " means "

/* match.c */

typedef void phrase_fn(const struct phrase_row *row, const char *phrase, int length, void *data);
/* The built-in phrases, and then those of periods and the player. */
void each_phrase(const struct rulebook *book, phrase_fn *visit, void *data);

#define MOST_LIKELY 1280

/* The phrases and words that begin as some word of a text does. */
struct likely_phrases {
    uint32_t second[32]; /* for each first letter, a bit for each that follows it in the text */
    int count;
    struct likely {
        const char *phrase, *meaning; /* a word has no meaning */
        int length;
        enum item_kind kind;
        struct word word;            /* with no name for a short form */
        const struct likely *before; /* with the same initial */
    } phrase[MOST_LIKELY];
    const struct likely *last[32];
};

/* False if there are too many. */
bool find_likely(const struct rulebook *book, const char *text, struct likely_phrases *likely);

struct match {
    const char *end; /* in the text, or NULL if nothing matches */
    bool has_ending;
    const struct likely *phrase; /* or NULL for a word */
    struct word word;
};

/* `text` is in lower case. Words may have endings, and a few small words may stand among them. */
struct match longest_match(const struct rulebook *book, const struct likely_phrases *likely,
                           const char *text);

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || c & 0x80;
}

#endif
