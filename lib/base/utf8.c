#include "base/utf8.h"
#include <string.h>
#include <utf8proc.h>

#define ASCII_END 0x80

int utf8_next(const char **text)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)(*text)++;
    utf8proc_int32_t code;
    if (*bytes < ASCII_END)
        return *bytes;
    const utf8proc_ssize_t length =
        utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen((const char *)bytes, 4), &code);
    if (length < 0)
        return UTF8_INVALID;
    *text += length - 1;
    return code;
}

bool utf8_valid(const char *text)
{
    while (*text)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
}

/* C0 and C1, line separators, changes of direction, and two code points that XML forbids. Stored
 * names were checked against just these, so the list must not grow with Unicode. */
bool utf8_is_control(int code)
{
    if (code < 0xa0)
        return code < ' ' || code > '~';
    return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) ||
           code == 0xfffe || code == 0xffff;
}

bool utf8_printable(const char *text)
{
    while (*text)
        if (utf8_is_control(utf8_next(&text)))
            return false;
    return true;
}

void utf8_scrub(char *text)
{
    for (const char *next = text; *text; text += next - text)
        if (utf8_is_control(utf8_next(&next)))
            memset(text, '?', (size_t)(next - text));
}

/* Unlike utf8proc, terminals give a spacing mark a column, and the parts of a Hangul syllable
 * after its first none. */
int utf8_code_width(int code)
{
    if (code < ASCII_END)
        return 1;
    const utf8proc_property_t *about = utf8proc_get_property(code);
    if (about->boundclass == UTF8PROC_BOUNDCLASS_V || about->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    return about->category == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(code);
}

int utf8_width(const char *text)
{
    int width = 0;
    while (*text)
        width += utf8_code_width(utf8_next(&text));
    return width;
}

/* Text read without its case and accents. One character may give several code points. */
struct folding {
    const char *text;
    int next, count;
    utf8proc_int32_t code[16];
};

/* The marks of other scripts, such as Indian vowels, make a different word. */
static bool is_accent(int code)
{
    return code >= 0x300 && code <= 0x36f;
}

static void fold_character(struct folding *folding, int code)
{
    utf8proc_int32_t part[4];
    const int parts =
        (int)utf8proc_decompose_char(code, part, COUNT(part), UTF8PROC_DECOMPOSE, NULL);
    folding->next = folding->count = 0;
    for (int i = 0; i < min_int(parts, COUNT(part)); i++)
        if (!is_accent(part[i]))
            folding->count +=
                clamp((int)utf8proc_decompose_char(part[i], folding->code + folding->count, 4,
                                                   UTF8PROC_CASEFOLD, NULL),
                      0, 4);
    if (!folding->count)
        folding->code[folding->count++] = code;
}

/* An accent may be part of its letter or follow it, as the system that saved the text prefers. */
static void skip_accents(struct folding *folding)
{
    for (const char *next = folding->text; is_accent(utf8_next(&next));)
        folding->text = next;
}

static bool has_more(const struct folding *folding)
{
    return folding->next < folding->count || *folding->text;
}

static int next_folded(struct folding *folding)
{
    if (!has_more(folding))
        return 0;
    if (folding->next == folding->count) {
        fold_character(folding, utf8_next(&folding->text));
        skip_accents(folding);
    }
    return folding->code[folding->next++];
}

static const char *after_folded(const char *text, const char *prefix)
{
    struct folding whole = {text}, start = {prefix};
    while (has_more(&start))
        if (next_folded(&whole) != next_folded(&start))
            return NULL;
    return whole.next == whole.count ? whole.text : NULL;
}

static int ascii_lower(int byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

const char *utf8_after_prefix(const char *text, const char *prefix)
{
    const unsigned char *a = (const unsigned char *)text, *b = (const unsigned char *)prefix;
    for (; (*a | *b) < ASCII_END; a++, b++) {
        if (!*b)
            return (const char *)a;
        if (ascii_lower(*a) != ascii_lower(*b))
            return NULL;
    }
    return after_folded(text, prefix);
}

bool utf8_same(const char *a, const char *b)
{
    const char *rest = utf8_after_prefix(a, b);
    return rest && !*rest;
}
