#include "view/pen.h"
#include "base/utf8.h"
#include "view/chart.h"
#include <math.h>

void draw_numbers(struct buffer *out, const char *text, const double *numbers, int count)
{
    for (const char *mark; count-- && (mark = strchr(text, '$')); text = mark + 1) {
        const long tenths = lround(*numbers++ * 10);
        buffer_append(out, text, (size_t)(mark - text));
        buffer_printf(out, "%s%ld", tenths < 0 ? "-" : "", labs(tenths) / 10);
        if (tenths % 10)
            buffer_printf(out, ".%ld", labs(tenths) % 10);
    }
    buffer_add(out, text);
}

void draw_text(struct buffer *out, double x, double y, const char *attributes, const char *text)
{
    buffer_printf(out, "<text x=\"%ld\" y=\"%ld\"%s>", lround(x), lround(y), attributes);
    write_escaped(out, text);
    buffer_add(out, "</text>\n");
}

double text_width(const char *text, double size)
{
    double ems = 0;
    while (*text) {
        const int code = utf8_next(&text);
        if (code >= 128 || code <= 0)
            ems += 0.62 * utf8_code_width(code);
        else if (strchr("MWmw@%", code))
            ems += 0.95;
        else if (strchr(" ,.'-()fijlrt", code))
            ems += 0.38;
        else
            ems += code >= 'A' && code <= 'Z' ? 0.74 : 0.58;
    }
    return ems * size;
}

double jitter(int a, int b)
{
    uint32_t mixed = (uint32_t)a * 0x9e3779b1U ^ (uint32_t)b * 0x85ebca6bU;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return (mixed ^ mixed >> 13) % 1024 / 1024.0 - 0.5;
}

static int colour_named(const char *side)
{
    static const char *const names[] = {"red", "black", "blue", "green", "purple", "orange"};
    for (int i = 0; i < COUNT(names); i++)
        if (utf8_same(side, names[i]))
            return i + 1;
    return 0;
}

/* By its place among the sides, unless they are all named for colours. */
const char *colour_of(const json_t *map, const char *side)
{
    static const char *const colours[] = {"#6f6a60", "#c0281c", "#1d1d22", "#1f56a0", "#2c7038",
                                          "#7a3a8c", "#b86a00", "#0f7b80", "#a3457a"};
    const json_t *sides = json_object_get(map, "sides");
    int number = colour_named(side);
    for (size_t i = 0; number && i < json_array_size(sides); i++)
        number = colour_named(text_of(json_array_get(sides, i), "side")) ? number : 0;
    if (!number && *side)
        number = int_in(side_in(map, side), "number");
    return colours[number % COUNT(colours)];
}
