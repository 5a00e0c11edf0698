/* Building text: a buffer that grows, and short phrases that are passed by value. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/error.h"
#include <string.h>

/* Starts zeroed. A failure to grow is sticky, so only the last use need look. */
struct buffer {
    char *data;
    size_t length, capacity;
    bool failed;
};

void buffer_append(struct buffer *buffer, const char *text, size_t length);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_repeat(struct buffer *buffer, const char *text, int times);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list args) PRINTF_LIKE(2, 0);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
const char *buffer_text(const struct buffer *buffer);
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

/* Hands the text to the caller, who frees it. The buffer is left empty either way. */
char *buffer_take(struct buffer *buffer, assegai_error *error);

/* A returned phrase lives until the end of the expression that holds the call. */
struct phrase {
    char text[400];
};

struct phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* Adds to a phrase, after the separator unless the phrase is empty. */
void phrase_add(struct phrase *phrase, const char *separator, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* A name typed all in lower case gains a capital; any other is left as its owner wrote it. */
struct phrase titled(const char *name);

/* Only its ASCII letters are changed. */
struct phrase in_lower_case(const char *text);

/* With a point whatever the locale. */
struct phrase decimal(double value, int places);

/* Hundredths, with no needless digits: 14, 14.5, 14.25. */
struct phrase hundredths(int value);

/* Copies so many bytes at most, and no more than fit. */
static inline void copy_start(char *to, size_t size, const char *from, size_t most)
{
    const size_t length = strnlen(from, most < size ? most : size - 1);
    memcpy(to, from, length);
    to[length] = '\0';
}

/* Copies as much as fits. */
static inline void copy_text(char *to, size_t size, const char *from)
{
    copy_start(to, size, from, size);
}

/* Room for one more item in an array that grows: the array, or NULL if it is left as it was. */
void *grow_array(void *items, int count, int *capacity, size_t size);

#endif
