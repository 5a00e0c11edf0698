/* Choosing among names: the exact one, else the only one that begins so, else suggestions. */
#ifndef WORDS_GUESS_H
#define WORDS_GUESS_H

#include "words/tokens.h"

#define NO_GUESS (-1)

struct guess {
    const char *typed;
    int shortest;           /* prefix that counts */
    int exact, prefixed;    /* what was offered with the match, or NO_GUESS */
    int prefixes, distance; /* how many begin so; how far off the nearest of the rest is */
    bool wary;              /* an everyday word is no abbreviation */
    bool everyday;          /* and this is one */
    struct phrase beginning, nearest;
    char first_near[80]; /* the first of the nearest */
};

void guess_start(struct guess *guess, const char *typed, int shortest);

/* `meaning` is 0 or more. Names with the same meaning do not make a prefix ambiguous. */
void guess_offer(struct guess *guess, const char *name, int meaning);

/* The meaning, or NO_GUESS. */
int guess_result(const struct guess *guess);

/* The same, and the reply is told if `token` was cut short. */
int guess_taken(const struct guess *guess, const struct token *token);

/* Lists in the reply, under "completed", that so many tokens were taken as short for `full`. */
void note_completion(const struct token *first, int count, const char *full);

/* Says why there was no result: "No WHAT is called...", with suggestions or else the hint. */
bool guess_failed(const struct guess *guess, const struct reader *reader, const struct token *token,
                  const char *what, const char *hint);

/* "a, b or c", from a list that ends in NULL. */
struct phrase either(const char *const *names, int most);

#endif
