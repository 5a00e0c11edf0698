/*
 * A sentence for a player, with a key and facts for a program. All three come from one format:
 *
 *   "[in-reserve] %s{unit} is in reserve until turn %d{turn}: `reserve %s none`{cure} brings it
 * on."
 *
 * The key leads, in square brackets. A name in braces makes a fact of the conversion before it, or
 * of the whole span in backticks. `%d` gives a number, and so does `%s{#name}`. Nothing need ever
 * look for them in the sentence.
 *
 * What to type is advice for the prompt alone. So where backticks that do not quote the player come
 * after a colon, a semicolon or a sentence's end, all before that is one more fact, "cause".
 */
#ifndef BASE_WORDING_H
#define BASE_WORDING_H

#include "base/common.h"
#include <stdarg.h>
#include <stddef.h>

#define KEY_SIZE 32
#define MOST_FACTS 7
#define CAUSE_FACT "cause"

struct marks {
    char key[KEY_SIZE]; /* empty if the format has none */
    int facts;
    struct mark {
        char name[16];
        int start, length; /* in the sentence */
        int is_number;
    } fact[MOST_FACTS];
    char rule[24]; /* behind a refusal; only marks_of fills it in */
};

/* As vsnprintf, with the marks left out of the text. It needs no memory. */
int write_sentence(char *text, size_t size, struct marks *marks, const char *format, va_list args)
    PRINTF_LIKE(4, 0);

/* "moved unit:0:6 distance#14:1": each fact has its start and length, after # if it is a number. */
struct packed_marks {
    char text[KEY_SIZE + MOST_FACTS * 40];
};

struct packed_marks pack_marks(const struct marks *marks);
/* It stops at anything that pack_marks could not have written. */
struct marks unpack_marks(const char *packed);

#endif
