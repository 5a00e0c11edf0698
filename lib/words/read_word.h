/* Looking at a word before it is read. */
#ifndef WORDS_READ_WORD_H
#define WORDS_READ_WORD_H

#include "words/description.h"

/* The whole word at the front, which may have been typed with spaces for its hyphens. The longest
 * reading wins. Returns how many tokens it takes, or 0. */
int peek_word(const struct reader *reader, const struct rulebook *book, struct word *word);

/* The same, or else the only word of these uses that begins so. */
int peek_short_word(const struct reader *reader, const struct rulebook *book, unsigned uses,
                    struct word *word);

#endif
