/* A table whose widest columns give way, and wrap, until it fits. */
#include "base/utf8.h"
#include "view/page.h"
#include <string.h>

#define MOST_COLUMNS 16
#define MARGIN 2
#define GUTTER 2

static void widen(const json_t *row, int columns, int *width)
{
    for (int i = 0; i < columns; i++)
        width[i] = max_int(width[i], min_int(PAGE_WIDTH, utf8_width(text_at(row, (size_t)i))));
}

static void squeeze(int columns, int *width)
{
    int total = MARGIN - GUTTER;
    for (int i = 0; i < columns; i++)
        total += width[i] + GUTTER;
    for (; total > PAGE_WIDTH; total--) {
        int widest = 0;
        for (int i = 1; i < columns; i++)
            widest = width[i] >= width[widest] ? i : widest;
        width[widest]--;
    }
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
    int width[MOST_COLUMNS] = {0};
    size_t i;
    json_t *row;
    widen(heads, columns, width);
    json_array_foreach (rows, i, row)
        widen(row, columns, width);
    squeeze(columns, width);
    if (*text_of(table, "title"))
        page_gap(page);
    page_paragraph(page, STRONG, text_of(table, "title"), 0);
    write_row(page, FAINT, heads, columns, width);
    json_array_foreach (rows, i, row)
        write_row(page, PLAIN, row, columns, width);
    page_tab(page, *text_of(table, "note") ? MARGIN : 0);
    page_paragraph(page, FAINT, text_of(table, "note"), MARGIN);
}
