/* Every word that a sentence can hold, in one list, for reading, completion and help. */
#ifndef WORDS_VOCABULARY_H
#define WORDS_VOCABULARY_H

#include "words/action_words.h"
#include "words/guess.h"
#include "words/unit_words.h"

enum word_kind {
    W_PROPERTY, /* takes a value */
    W_CHOICE,   /* a value of property `index` */
    W_TRAIT,
    W_ABILITY,
    W_WEAPON,
    W_TEMPLATE,
    W_OPTION,
    W_SITUATION,
    W_TERRAIN
};

struct word {
    const char *name;
    enum word_kind kind;
    int index, value;
    unsigned uses;
};

static inline bool is_action_word(const struct word *word)
{
    return word->kind == W_OPTION || word->kind == W_SITUATION || word->kind == W_TERRAIN;
}

/* Stops at the first word for which `visit` is true, and says whether there was one. */
typedef bool word_fn(const struct word *word, void *data);
bool each_word(const struct rulebook *book, word_fn *visit, void *data);

/* By its own name or a short form. */
bool find_word(const struct rulebook *book, const char *key, struct word *word);

/* The same for a trait or an ability, even if a house weapon or template has taken its name. */
bool find_trait(const struct rulebook *book, const char *key, struct word *word);

/* Whether it is a word that the first release lacked, so that a user's own name wins over it. */
bool yields_to_house(const struct rulebook *book, const char *key);
bool is_newer_word(const struct rulebook *book, const struct word *word);

/* Of a word that no period could define, COLONIAL. */
enum origin origin_of_word(const struct rulebook *book, const struct word *word);

/* Offers each word that fits these uses; the newer ones only if no older one is meant. Its meaning
 * can be given to word_numbered. */
void offer_words(const struct rulebook *book, unsigned uses, struct guess *guess);
struct word word_numbered(const struct rulebook *book, int number);

/* The short forms of a word, as a list. */
struct phrase short_forms(const char *name);

/* What a word takes after it. */
struct value_spec word_spec(const struct word *word);

#endif
