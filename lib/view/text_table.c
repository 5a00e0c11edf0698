/* A table whose widest columns give way, and wrap, until it fits. On a page too narrow for
 * that, each row is a list of its cells. */
#include "base/utf8.h"
#include "view/page.h"
#include <string.h>

#define MOST_COLUMNS 16
#define MARGIN 2
#define GUTTER 2
#define LEAST_PROSE 16

static int longest_word(const char *text)
{
    int longest = 0;
    for (int width = 0; *text;) {
        const int code = utf8_next(&text);
        width = code == ' ' ? 0 : width + utf8_code_width(code);
        longest = max_int(longest, width);
    }
    return longest;
}

static void widen(const struct page *page, const json_t *row, int columns, int *width, int *least)
{
    for (int i = 0; i < columns; i++) {
        const char *text = text_at(row, (size_t)i);
        const int whole = min_int(page->width, utf8_width(text));
        width[i] = max_int(width[i], whole);
        if (page->width < USUAL_WIDTH)
            least[i] = max_int(least[i], max_int(longest_word(text), min_int(whole, LEAST_PROSE)));
    }
}

static bool squeeze(const struct page *page, int columns, int *width, const int *least)
{
    int total = MARGIN - GUTTER;
    for (int i = 0; i < columns; i++)
        total += width[i] + GUTTER;
    for (; total > page->width; total--) {
        int widest = -1;
        for (int i = 0; i < columns; i++)
            if (width[i] > least[i] && (widest < 0 || width[i] >= width[widest]))
                widest = i;
        if (widest < 0)
            return false;
        width[widest]--;
    }
    return true;
}

/* A cell stays on one line with its heading, if they fit one. */
static void write_cell(struct page *page, const char *head, const char *text)
{
    const int indent = 2 * MARGIN, width = utf8_width(head) + 2 + utf8_width(text);
    if (page->column && page->column + GUTTER + width > page->width)
        page_newline(page);
    page_tab(page, page->column ? page->column + GUTTER : indent);
    if (*head) {
        page_flow(page, FAINT, phrase("%s:", head).text, indent, page->width);
        if (page->column + 1 + longest_word(text) > page->width)
            page_newline(page);
        page_tab(page, page->column ? page->column + 1 : indent + MARGIN);
    }
    page_flow(page, PLAIN, text, indent + (*head ? MARGIN : 0), page->width);
    if (indent + width > page->width)
        page_newline(page);
}

static void list_row(struct page *page, const json_t *heads, const json_t *row)
{
    page_tab(page, *text_at(row, 0) ? MARGIN : 0);
    page_paragraph(page, STRONG, text_at(row, 0), MARGIN);
    for (size_t i = 1; i < json_array_size(heads); i++)
        if (*text_at(row, i))
            write_cell(page, text_at(heads, i), text_at(row, i));
    if (page->column)
        page_newline(page);
}

static void write_row(struct page *page, enum style style, const json_t *row, int columns,
                      const int *width)
{
    const char *rest[MOST_COLUMNS];
    bool more = false;
    for (int i = 0; i < columns; i++) {
        rest[i] = text_at(row, (size_t)i);
        more |= *rest[i] != '\0';
    }
    while (more) {
        more = false;
        for (int i = 0, column = MARGIN; i < columns; column += width[i++] + GUTTER) {
            const size_t length = fit_line(rest[i], width[i]);
            page_tab(page, column);
            page_write(page, style, rest[i], length);
            rest[i] += length + strspn(rest[i] + length, " ");
            more |= *rest[i] != '\0';
        }
        page_newline(page);
    }
}

void page_table(struct page *page, const json_t *table)
{
    const json_t *heads = json_object_get(table, "columns"), *rows = json_object_get(table, "rows");
    const int columns = min_int(MOST_COLUMNS, (int)json_array_size(heads));
    int width[MOST_COLUMNS] = {0}, least[MOST_COLUMNS] = {0};
    size_t i;
    json_t *row;
    widen(page, heads, columns, width, least);
    json_array_foreach (rows, i, row)
        widen(page, row, columns, width, least);
    const bool fits = squeeze(page, columns, width, least);
    if (*text_of(table, "title"))
        page_gap(page);
    page_paragraph(page, STRONG, text_of(table, "title"), 0);
    if (fits) {
        write_row(page, FAINT, heads, columns, width);
        json_array_foreach (rows, i, row)
            write_row(page, PLAIN, row, columns, width);
    } else {
        page_tab(page, *text_at(heads, 0) ? MARGIN : 0);
        page_paragraph(page, FAINT, text_at(heads, 0), MARGIN);
        json_array_foreach (rows, i, row)
            list_row(page, heads, row);
    }
    page_tab(page, *text_of(table, "note") ? MARGIN : 0);
    page_paragraph(page, FAINT, text_of(table, "note"), MARGIN);
}
