#include "words/letters.h"
#include "base/utf8.h"
#include <string.h>

/* What a pasted character stands for, or NULL if it stands for itself. */
static const char *plain_form(int code)
{
    static const struct {
        int first, last;
        const char *plain;
    } forms[] = {{'\t', '\r', " "},     {0xa0, 0xa0, " "},      {0xad, 0xad, ""},
                 {0xbd, 0xbd, ".5"},    {0xd7, 0xd7, "x"},      {0x2000, 0x200a, " "},
                 {0x200b, 0x200b, ""},  {0x200e, 0x200f, ""},   {0x2010, 0x2015, "-"},
                 {0x2018, 0x201b, "'"}, {0x201c, 0x201f, "\""}, {0x2026, 0x2026, ".."},
                 {0x202f, 0x202f, " "}, {0x2033, 0x2033, "\""}, {0x2060, 0x2060, ""},
                 {0x2212, 0x2212, "-"}, {0x2264, 0x2264, "<="}, {0x2265, 0x2265, ">="},
                 {0x3000, 0x3000, " "}, {0xfeff, 0xfeff, ""}};
    for (int i = 0; i < COUNT(forms); i++)
        if (code >= forms[i].first && code <= forms[i].last)
            return forms[i].plain;
    return NULL;
}

struct letter letter_at(const char *at)
{
    struct letter letter = {at, 0, at, 0};
    if (*at >= ' ' && *at <= '~')
        return (struct letter){.text = at, .length = 1, .after = at + 1, .code = *at};
    letter.code = utf8_next(&letter.after);
    const char *plain = plain_form(letter.code);
    letter.length = plain ? strlen(plain) : (size_t)(letter.after - at);
    if (plain) {
        letter.text = plain;
        letter.code = *plain ? *plain : '_';
    }
    return letter;
}

struct phrase plain_text(const char *text)
{
    struct phrase plain;
    size_t length = 0;
    for (struct letter letter; *text; text = letter.after) {
        letter = letter_at(text);
        if (length + letter.length >= sizeof plain.text)
            break;
        memcpy(plain.text + length, letter.text, letter.length);
        length += letter.length;
    }
    plain.text[length] = '\0';
    return plain;
}

size_t last_word(const char *line)
{
    const char *start = line;
    bool open = false;
    for (const char *at = line; *at;) {
        const struct letter letter = letter_at(at);
        at = letter.after;
        if (letter.code == '"' && letter_at(start).code == '"')
            open = !open;
        else if (!open && letter.code == ' ')
            start = at;
    }
    return (size_t)(start - line);
}

struct phrase unquoted(const char *word, bool *quoted)
{
    struct phrase text = plain_text(word);
    char *out = text.text;
    *quoted = *out == '"';
    if (!*quoted)
        return text;
    for (const char *at = out + 1; *at; at++)
        if (*at != '"' || at[1] == '"')
            *out++ = *(at += *at == '"');
    *out = '\0';
    return text;
}
