#include "view/page.h"
#include "base/utf8.h"
#include <math.h>
#include <string.h>

#define SHORTEST_BAR 4
#define LONGEST_BAR 70

int width_in(unsigned flags)
{
    return (int)(flags / ASSEGAI_COLUMNS(1));
}

struct page page_new(struct buffer *out, unsigned flags)
{
    const int width = width_in(flags);
    return (struct page){out, flags, width ? clamp(width, LEAST_WIDTH, MOST_WIDTH) : USUAL_WIDTH};
}

void page_write(struct page *page, enum style style, const char *text, size_t length)
{
    static const char *const codes[] = {
        [STRONG] = "\033[1m", [FAINT] = "\033[2m", [ACCENT] = "\033[36m"};
    const bool coloured = length && style != PLAIN && page->flags & ASSEGAI_COLOUR;
    if (coloured)
        buffer_add(page->out, codes[style]);
    buffer_append(page->out, text, length);
    if (coloured)
        buffer_add(page->out, "\033[0m");
    for (const char *next = text; next < text + length;)
        page->column += utf8_code_width(utf8_next(&next));
}

void page_text(struct page *page, enum style style, const char *text)
{
    page_write(page, style, text, strlen(text));
}

void page_tab(struct page *page, int column)
{
    buffer_repeat(page->out, " ", column - page->column);
    page->column = max_int(page->column, column);
}

void page_right(struct page *page, enum style style, const char *text, int column)
{
    const int width = utf8_width(text);
    if (!*text)
        return;
    if (page->column && max_int(column, page->column + 1 + width) > page->width)
        page_newline(page);
    column = min_int(column, page->width);
    const int right = page->column ? page->width : column;
    page_tab(page, column - width);
    page_flow(page, style, text, 0, right);
}

void page_newline(struct page *page)
{
    struct buffer *out = page->out;
    while (out->length && out->data[out->length - 1] == ' ')
        out->length--;
    buffer_add(out, "\n");
    page->column = 0;
}

void page_gap(struct page *page)
{
    const struct buffer *out = page->out;
    if (out->length > 1 && out->data[out->length - 2] != '\n')
        page_newline(page);
}

struct phrase spaced(const char *word)
{
    struct phrase text = phrase("%s", word);
    for (char *hyphen = text.text; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    return text;
}

size_t fit_line(const char *text, int width)
{
    const char *next = text, *space = NULL;
    for (int used = 0; *next;) {
        const char *here = next;
        const int code = utf8_next(&next);
        if (code == ' ')
            space = here;
        used += utf8_code_width(code);
        if (used > width && here > text)
            return (size_t)((space && space > text ? space : here) - text);
    }
    return (size_t)(next - text);
}

void page_flow(struct page *page, enum style style, const char *text, int indent, int right)
{
    for (;;) {
        const size_t length = fit_line(text, right - page->column);
        page_write(page, style, text, length);
        text += length + strspn(text + length, " ");
        if (!*text)
            return;
        page_newline(page);
        page_tab(page, indent);
    }
}

void page_paragraph(struct page *page, enum style style, const char *text, int indent)
{
    if (!*text)
        return;
    page_flow(page, style, text, indent, page->width);
    page_newline(page);
}

void page_bar(struct page *page, double share, int column)
{
    static const char *const eighths[] = {"",       "\u258f", "\u258e", "\u258d",
                                          "\u258c", "\u258b", "\u258a", "\u2589"};
    const bool blocks = page->flags & ASSEGAI_UTF8;
    const int columns = min_int(LONGEST_BAR, page->width - column);
    const int length = (int)lround(fmax(0, fmin(1, share)) * columns * 8);
    struct phrase bar = {""};
    if (columns < SHORTEST_BAR)
        return;
    page_tab(page, column);
    for (int i = 0; i < (blocks ? length : length + 4) / 8; i++)
        phrase_add(&bar, "", "%s", blocks ? "\u2588" : "#");
    if (blocks)
        phrase_add(&bar, "", "%s", eighths[length % 8]);
    page_text(page, ACCENT, bar.text);
}
