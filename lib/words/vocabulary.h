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

_Static_assert(W_PROPERTY == 0 && W_CHOICE == 1,
               "`kind <= W_CHOICE` finds the words of a property");
_Static_assert(W_OPTION + 2 == W_TERRAIN && W_SITUATION + 1 == W_TERRAIN && W_TEMPLATE < W_OPTION,
               "`kind >= W_OPTION` finds the words of an action");

/* Sets of kinds. */
#define ANY_KIND (~0u)
#define TRAIT_KINDS (BIT(W_TRAIT) | BIT(W_ABILITY))

/* A player's own word shadows any other. With this in front, a word is never the player's. */
#define BUILT_IN "built-in:"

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

/* Visits each name with its word, and each short form with NULL. */
typedef void spelling_fn(const struct word *word, const char *spelling, void *data);
void each_spelling(const struct rulebook *book, spelling_fn *visit, void *data);

/* By its own name or a short form. */
bool find_word(const struct rulebook *book, const char *key, struct word *word);

/* False only if no word could be that key, a hyphen and more. */
bool begins_longer_word(const struct rulebook *book, const char *key);

/* As find_word, among a set of kinds, so that no word of another kind can shadow it. */
bool find_word_of(const struct rulebook *book, const char *key, unsigned kinds, struct word *word);

/* The word that this would be if the player had none of his own. */
bool find_built_in(const struct rulebook *book, const char *key, struct word *word);

/* How to write a word of that kind so that it is read back: with BUILT_IN, if it is shadowed. */
struct phrase typed_word(const struct rulebook *book, enum word_kind kind, const char *name);

/* Of a word that no period could define, COLONIAL. */
enum origin origin_of_word(const struct rulebook *book, const struct word *word);

/* Offers each word that fits these uses. Its meaning can be given to word_numbered. */
void offer_words(const struct rulebook *book, unsigned uses, struct guess *guess);
struct word word_numbered(const struct rulebook *book, int number);

/* The short forms of a word, as a list. */
struct phrase short_forms(const char *name);

/* What a word takes after it. */
struct value_spec word_spec(const struct word *word);

#endif
