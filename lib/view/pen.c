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
