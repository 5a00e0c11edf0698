#include "base/wording.h"
#include "base/text.h"
#include "base/utf8.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_FORMAT 600
#define MOST_DIGITS 7 /* in a place in a sentence, which cannot be longer than its record */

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
    copy_start(fact->name, sizeof fact->name, name, strcspn(name, "}"));
    fact->start = length_up_to(plain, start + quoted, args);
    fact->length = length_up_to(plain, end - quoted, args) - fact->start;
}

/* Where the clause begins that first says what to type; 0 if none does, or the first. */
static size_t start_of_advice(const char *format)
{
    size_t clause = 0;
    for (const char *at = format; *at; at++) {
        if (strchr(":;.?", *at) && at[1] == ' ')
            clause = (size_t)(at - format) + (*at == '?');
        if (*at != '`')
            continue;
        if (clause && at[1] != '%')
            return clause;
        if (!(at = strchr(at + 1, '`')))
            break;
    }
    return 0;
}

int write_sentence(char *text, size_t size, struct marks *marks, const char *format, va_list args)
{
    char plain[LONGEST_FORMAT];
    size_t end = 0;
    marks->key[0] = '\0';
    marks->facts = 0;
    if (*format == '[') {
        const size_t length = strcspn(format, "]");
        copy_start(marks->key, sizeof marks->key, format + 1, length - 1);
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
    const size_t advice = start_of_advice(plain);
    if (advice && marks->facts < MOST_FACTS)
        marks->fact[marks->facts++] =
            (struct mark){CAUSE_FACT, 0, length_up_to(plain, advice, args)};
    const int length = vsnprintf(text, size, plain, args);
    utf8_scrub(text);
    return length;
}

struct packed_marks pack_marks(const struct marks *marks)
{
    struct packed_marks packed;
    copy_text(packed.text, sizeof packed.text, marks->key);
    size_t size = strlen(packed.text);
    for (const struct mark *fact = marks->fact; fact < marks->fact + marks->facts; fact++)
        size +=
            (size_t)snprintf(packed.text + size, sizeof packed.text - size, " %s%c%d:%d",
                             fact->name, fact->is_number ? '#' : ':', fact->start, fact->length);
    return packed;
}

/* Each takes its part from the start of the text, and is false if that is not there. */
static bool take_name(const char **text, char *name, size_t size)
{
    const size_t length = strspn(*text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    copy_start(name, size, *text, length);
    *text += length;
    return length;
}

static bool take_number(const char **text, const char *leads, int *number)
{
    const size_t digits = **text && strchr(leads, **text) ? strspn(*text + 1, "0123456789") : 0;
    if (!digits || digits > MOST_DIGITS)
        return false;
    *number = (int)strtol(*text + 1, NULL, 10);
    *text += 1 + digits;
    return true;
}

struct marks unpack_marks(const char *packed)
{
    struct marks marks = {""};
    take_name(&packed, marks.key, sizeof marks.key);
    for (; marks.facts < MOST_FACTS && *packed++ == ' '; marks.facts++) {
        struct mark *fact = &marks.fact[marks.facts];
        if (!take_name(&packed, fact->name, sizeof fact->name))
            break;
        fact->is_number = *packed == '#';
        if (!take_number(&packed, ":#", &fact->start) || !take_number(&packed, ":", &fact->length))
            break;
    }
    return marks;
}
