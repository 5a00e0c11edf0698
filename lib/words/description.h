/* What a list of words says about a unit, and the unit that comes of it. */
#ifndef WORDS_DESCRIPTION_H
#define WORDS_DESCRIPTION_H

#include "words/vocabulary.h"

/* Only what was said. Starts zeroed. */
struct description {
    unsigned given; /* a set of properties */
    int value[PROPERTY_COUNT];
    char side[NAME_SIZE], parent[NAME_SIZE], staff[NAME_SIZE];
    uint64_t on, off, implied; /* traits */
    uint64_t gains, loses;     /* abilities */
    int template;              /* from 1 */
    int copies;
    int rearm; /* a weapon that had no count, from 1 */
    int bare;  /* figures that had no weapon */
    int figures, guns;
    uint8_t gun[MAX_GUNS];
    uint8_t weapon[MAX_FIGURES];
};

/* Where the words of a sentence go. */
struct sentence {
    const struct rulebook *book;
    unsigned uses;
    int second; /* 1 for the words after `at` */
    struct description *description;
    struct options *options;
};

enum reading { READ_FAILED, READ_DONE, READ_UNKNOWN };
static_assert(READ_FAILED == false && READ_DONE == true, "a bool is returned as a reading");

/* Reads one word with its value, or a count with its weapon. Only whole words are known. */
enum reading read_word(struct reader *reader, const struct sentence *sentence);

/* The whole word at the front, or else the only word of these uses that begins so. Returns how many
 * tokens it takes, or 0. */
int peek_short_word(const struct reader *reader, const struct rulebook *book, unsigned uses,
                    struct word *word);

/* Gives a word that has just been taken its effect, reading its value if it has one. */
bool apply_word(struct reader *reader, const struct sentence *sentence, const struct word *word);

/* The error for a number that cannot be a count. */
bool no_count(const struct reader *reader, const struct token *token);

/* The last resort for an unknown word: the only one that begins so, or else an error with
 * suggestions. `guess` was started on the word, and may hold suggestions of the caller's. */
bool read_short_word(struct reader *reader, const struct sentence *sentence, struct guess *guess);

/* The next word, in full or cut short. */
bool read_any_word(struct reader *reader, const struct sentence *sentence);

/* Every word that is left. */
bool read_words(struct reader *reader, const struct sentence *sentence);

/* The same from text. */
bool read_text(const char *text, const struct sentence *sentence, assegai_error *error);

/* The same, and `reply` is told of each word that was cut short. */
bool read_text_for(assegai_result *reply, const char *text, const struct sentence *sentence,
                   assegai_error *error);

static inline bool says(const struct description *description, enum property property)
{
    return description->given & BIT(property);
}

static inline bool changes_figures(const struct description *description)
{
    return description->figures || description->rearm || description->guns ||
           description->template || says(description, P_UNTREATED);
}

/* Changes a unit as the words say. With `count_to_come`, a weapon needs no count yet. What its
 * template says of copies and staff is noted in the description, which also keeps its new names. */
bool describe(const struct rulebook *book, struct description *description, bool count_to_come,
              struct unit *unit, assegai_error *error);

#endif
