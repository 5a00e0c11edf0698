#include "base/utf8.h"
#include <string.h>

struct span {
    int first, last;
};

static bool within(int code, const struct span *spans, int count)
{
    for (int i = 0; i < count; i++)
        if (code >= spans[i].first && code <= spans[i].last)
            return true;
    return false;
}

int utf8_next(const char **text)
{
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return UTF8_INVALID;
    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    int code = bytes[0] & (0x3f >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return UTF8_INVALID;
    *text += more;
    return code;
}

bool utf8_valid(const char *text)
{
    while (*text)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
}

bool utf8_is_control(int code)
{
    /* C1, line separators, changes of direction, and two code points that XML forbids. */
    static const struct span controls[] = {
        {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}, {0xfffe, 0xffff}};
    return code < ' ' || (code > '~' && within(code, controls, COUNT(controls)));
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

int utf8_code_width(int code)
{
    static const struct span combining[] = {
        {0x300, 0x36f},   {0x483, 0x489},   {0x591, 0x5bd},   {0x610, 0x61a},   {0x64b, 0x65f},
        {0x941, 0x948},   {0x94d, 0x94d},   {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x200b, 0x200f},
        {0x20d0, 0x20ff}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}};
    static const struct span wide[] = {{0x1100, 0x115f},   {0x2e80, 0xa4cf},  {0xac00, 0xd7a3},
                                       {0xf900, 0xfaff},   {0xfe30, 0xfe6f},  {0xff00, 0xff60},
                                       {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};
    if (code < combining[0].first)
        return 1;
    if (within(code, combining, COUNT(combining)))
        return 0;
    return within(code, wide, COUNT(wide)) ? 2 : 1;
}

int utf8_width(const char *text)
{
    int width = 0;
    while (*text)
        width += utf8_code_width(utf8_next(&text));
    return width;
}

/* Lower case for the Latin, Greek and Cyrillic alphabets, and without the common Latin accents. */
static int fold(int code)
{
    /* The letter under each of U+00C0 to U+017F, or a point if there is none. */
    static const char bare[] = "aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
                               "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
                               "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
    static const struct span by_32[] = {
        {'A', 'Z'}, {0xc0, 0xd6}, {0xd8, 0xde}, {0x391, 0x3a9}, {0x410, 0x42f}};
    if (code >= 0xc0 && code < 0x180 && bare[code - 0xc0] != '.')
        return bare[code - 0xc0];
    if (code == 0x141 || code == 0x152)
        return code + 1;
    return within(code, by_32, code < 0x80 ? 1 : COUNT(by_32)) ? code + 32 : code;
}

/* An accent may be part of its letter or follow it, as the system that saved the text prefers. */
static int next_folded(const char **text)
{
    const int code = fold(utf8_next(text));
    for (const char *next = *text; code && (unsigned char)*next >= 0xcc; *text = next) {
        const int mark = utf8_next(&next);
        if (mark < 0x300 || mark > 0x36f)
            break;
    }
    return code;
}

const char *utf8_after_prefix(const char *text, const char *prefix)
{
    while (*prefix)
        if (next_folded(&text) != next_folded(&prefix))
            return NULL;
    return text;
}

bool utf8_same(const char *a, const char *b)
{
    const char *rest = utf8_after_prefix(a, b);
    return rest && !*rest;
}
