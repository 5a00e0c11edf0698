/* The letters of a line, with whatever a word processor did to them undone. */
#ifndef WORDS_LETTERS_H
#define WORDS_LETTERS_H

#include "base/text.h"

/* The next character, made plain if it has a plain form. */
struct letter {
    const char *text;
    size_t length;
    const char *after;
    int code;
};

struct letter letter_at(const char *at);

/* As much of a text as fits, with each pasted character made plain. */
struct phrase plain_text(const char *text);

/* Where the last word of an unfinished line begins: at an open quote, or after the last space. */
size_t last_word(const char *line);

/* An unfinished word made plain, and without its quotes if it begins with one. */
struct phrase unquoted(const char *word, bool *quoted);

#endif
