/* UTF-8, with no help from the locale, which belongs to the caller. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/common.h"

#define UTF8_INVALID (-1)

/* The next code point, or UTF8_INVALID. Always moves on by at least one byte. */
int utf8_next(const char **text);

bool utf8_valid(const char *text);

/* Whether a terminal might obey it, rather than show it. */
bool utf8_is_control(int code);

/* Valid, and free of control characters. */
bool utf8_printable(const char *text);

/* Replaces each byte of whatever is not printable with a question mark. */
void utf8_scrub(char *text);

/* Columns on a terminal. */
int utf8_code_width(int code);
int utf8_width(const char *text);

/* Ignoring case and accents: the rest of `text` after `prefix`, or NULL if it begins otherwise. */
const char *utf8_after_prefix(const char *text, const char *prefix);
bool utf8_same(const char *a, const char *b);

#endif
