#include "base/wording.h"
#include "base/utf8.h"
#include <stdio.h>
#include <string.h>

#define LONGEST_FORMAT 600

/* How much text the start of a format makes. C allows arguments to be left over. */
static int length_up_to(char *format, size_t end, va_list args)
{
    const char next = format[end];
    va_list copy;
    va_copy(copy, args);
    format[end] = '\0';
    const int length = vsnprintf(NULL, 0, format, copy);
    format[end] = next;
    va_end(copy);
    return length;
}

/* `plain` is the format so far, less its marks. It ends in what the fact names. */
static void mark_fact(struct marks *marks, char *plain, size_t end, const char *name, va_list args)
{
    const char opening = plain[end - 1] == '`' ? '`' : '%';
    const size_t quoted = opening == '`';
    size_t start = end - 1 - quoted;
    while (start && plain[start] != opening)
        start--;
    struct mark *fact = &marks->fact[marks->facts++];
    fact->is_number = *name == '#' || plain[end - 1] == 'd';
    name += *name == '#';
    snprintf(fact->name, sizeof fact->name, "%.*s", (int)strcspn(name, "}"), name);
    fact->start = length_up_to(plain, start + quoted, args);
    fact->length = length_up_to(plain, end - quoted, args) - fact->start;
}

int write_sentence(char *text, size_t size, struct marks *marks, const char *format, va_list args)
{
    char plain[LONGEST_FORMAT];
    size_t end = 0;
    marks->key[0] = '\0';
    marks->facts = 0;
    if (*format == '[') {
        const int length = (int)strcspn(format, "]");
        snprintf(marks->key, sizeof marks->key, "%.*s", length - 1, format + 1);
        format += length + strlen("] ");
    }
    for (; *format && end + 1 < sizeof plain; format++) {
        if (*format != '{' || end < 2) {
            plain[end++] = *format;
            continue;
        }
        plain[end] = '\0';
        if (marks->facts < MOST_FACTS)
            mark_fact(marks, plain, end, format + 1, args);
        format += strcspn(format, "}");
    }
    plain[end] = '\0';
    const int length = vsnprintf(text, size, plain, args);
    utf8_scrub(text);
    return length;
}
