#include "base/text.h"
#include "base/utf8.h"
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(struct buffer *buffer, size_t extra)
{
    if (buffer->failed)
        return false;
    size_t needed = buffer->length + extra + 1;
    if (needed <= buffer->capacity)
        return true;
    size_t capacity = needed + needed / 2 + 256;
    char *data = realloc(buffer->data, capacity);
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_append(struct buffer *buffer, const char *text, size_t length)
{
    if (!reserve(buffer, length))
        return;
    memcpy(buffer->data + buffer->length, text, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_repeat(struct buffer *buffer, const char *text, int times)
{
    for (int i = 0; i < times; i++)
        buffer_add(buffer, text);
}

/* As vsnprintf, which is slow to start for the many formats that only copy their text. */
PRINTF_LIKE(3, 0)
static size_t format_text(char *text, size_t size, const char *format, va_list args)
{
    const bool is_one_string = !strcmp(format, "%s");
    if (!is_one_string && strchr(format, '%'))
        return (size_t)max_int(0, vsnprintf(text, size, format, args));
    const char *whole = is_one_string ? va_arg(args, const char *) : format;
    copy_text(text, size, whole);
    return strlen(whole);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list args)
{
    char piece[256];
    va_list again;
    va_copy(again, args);
    const size_t length = format_text(piece, sizeof piece, format, again);
    va_end(again);
    if (length < sizeof piece) {
        buffer_append(buffer, piece, length);
    } else if (reserve(buffer, length)) {
        vsnprintf(buffer->data + buffer->length, length + 1, format, args);
        buffer->length += length;
    }
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buffer_vprintf(buffer, format, args);
    va_end(args);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

char *buffer_take(struct buffer *buffer, assegai_error *error)
{
    buffer_add(buffer, "");
    if (buffer->failed) {
        buffer_free(buffer);
        return null_after(no_memory(error));
    }
    char *text = buffer->data;
    *buffer = (struct buffer){0};
    return text;
}

/* Cutting a phrase short must not leave half a character. */
PRINTF_LIKE(3, 0) static void fill(char *text, size_t size, const char *format, va_list args)
{
    if (format_text(text, size, format, args) >= size)
        utf8_scrub(text);
}

struct phrase phrase(const char *format, ...)
{
    struct phrase made;
    va_list args;
    va_start(args, format);
    fill(made.text, sizeof made.text, format, args);
    va_end(args);
    return made;
}

void phrase_add(struct phrase *phrase, const char *separator, const char *format, ...)
{
    size_t used = strlen(phrase->text);
    if (used) {
        copy_text(phrase->text + used, sizeof phrase->text - used, separator);
        used += strlen(phrase->text + used);
    }
    va_list args;
    va_start(args, format);
    fill(phrase->text + used, sizeof phrase->text - used, format, args);
    va_end(args);
}

struct phrase titled(const char *name)
{
    struct phrase made;
    copy_text(made.text, sizeof made.text, name);
    if (name[0] >= 'a' && name[0] <= 'z' && !strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        made.text[0] = (char)(name[0] - 'a' + 'A');
    return made;
}

struct phrase in_lower_case(const char *text)
{
    struct phrase lower;
    copy_text(lower.text, sizeof lower.text, text);
    for (char *letter = lower.text; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter += 'a' - 'A';
    return lower;
}

struct phrase decimal(double value, int places)
{
    long long scale = llround(pow(10, places));
    long long scaled = llround(fabs(value) * (double)scale);
    struct phrase made = phrase("%s%lld", value < 0 && scaled ? "-" : "", scaled / scale);
    if (places)
        phrase_add(&made, ".", "%0*lld", places, scaled % scale);
    return made;
}

struct phrase hundredths(int value)
{
    return decimal(value / 100.0, (value % 100 != 0) + (value % 10 != 0));
}

void *grow_array(void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    if (*capacity > INT_MAX / 4)
        return NULL;
    int larger = *capacity ? *capacity * 2 : 8;
    void *grown = realloc(items, (size_t)larger * size);
    if (grown)
        *capacity = larger;
    return grown;
}
