/* Odds as rows with bars, and sweeps as a table or a shaded matrix. */
#include "base/utf8.h"
#include "view/chances.h"
#include "view/grid.h"
#include "view/page.h"

#define LABEL_END 22
#define FIGURE_WIDTH 10

static int label_end(const struct page *page, const char *key, const struct chances *chances)
{
    int end = utf8_width(heading_of(key).text);
    for (int i = 0; i < chances->rows; i++)
        end = max_int(end, utf8_width(chances->row[i].label) + 2);
    return page->width >= USUAL_WIDTH ? LABEL_END : min_int(end, page->width - 2 * FIGURE_WIDTH);
}

static void write_chances(struct page *page, const json_t *result, const char *key)
{
    const bool sampled = !true_in(result, "exact");
    struct chances chances;
    chances_of(result, key, &chances);
    const int label = label_end(page, key, &chances), exactly = label + FIGURE_WIDTH;
    const int at_least =
        exactly + (chances.counted || page->width >= USUAL_WIDTH ? FIGURE_WIDTH : 0);
    const int bar = at_least + (sampled ? 20 : 2);
    page_gap(page);
    page_text(page, STRONG, heading_of(key).text);
    page_right(page, FAINT, chances.counted && !sampled ? "exactly" : "chance", exactly);
    page_right(page, FAINT, chances.counted ? "at least" : "", at_least);
    page_right(page, FAINT, sampled ? "95% interval" : "", bar - 2);
    const long long trials = json_integer_value(json_object_get(result, "trials"));
    page_newline(page);
    for (const struct chance_row *row = chances.row; row < chances.row + chances.rows; row++) {
        page_right(page, PLAIN, row->label, label);
        page_right(page, PLAIN, sampled_percent(row->chance, row->certain, trials).text, exactly);
        if (chances.counted)
            page_right(page, PLAIN,
                       sampled_percent(row->at_least, row->surely_at_least, trials).text, at_least);
        if (row->interval)
            page_right(page, PLAIN, interval_text(row->interval, true).text, bar - 2);
        page_bar(page, chances.counted ? row->chance / chances.largest : row->chance, bar);
        page_newline(page);
    }
}

void page_odds(struct page *page, const json_t *result)
{
    const json_t *focus = json_object_get(result, "focus");
    const struct phrase means = means_text(result);
    for (size_t i = 0; i < json_array_size(focus); i++)
        write_chances(page, result, text_at(focus, i));
    if (!*means.text)
        return;
    page_gap(page);
    page_text(page, STRONG, "Mean: ");
    page_paragraph(page, PLAIN, means.text, 6);
}

static int label_width(const struct page *page, const struct grid *grid)
{
    const json_t *values = json_object_get(grid->down, "values");
    int width = utf8_width(text_of(grid->down, "name"));
    for (size_t i = 0; i < json_array_size(values); i++)
        width = max_int(width, utf8_width(text_at(values, i)));
    return min_int(width + 2, page->width - FIGURE_WIDTH - 1);
}

static void write_list(struct page *page, const struct grid *grid)
{
    const json_t *values = json_object_get(grid->down, "values");
    const int label = label_width(page, grid), figure = label + FIGURE_WIDTH + 1;
    const int bar = figure + (true_in(grid->sweep, "exact") ? 2 : 21);
    size_t i;
    json_t *cell;
    page_right(page, FAINT, text_of(grid->down, "name"), label);
    page_right(page, FAINT, true_in(grid->sweep, "exact") ? "" : "95% interval", bar - 2);
    page_newline(page);
    json_array_foreach (grid->cells, i, cell) {
        const json_t *interval = json_object_get(cell, "interval");
        page_right(page, PLAIN, text_at(values, i), label);
        page_right(page, PLAIN, cell_text(grid, cell).text, figure);
        if (interval)
            page_right(page, PLAIN, interval_text(interval, grid->chance).text, bar - 2);
        if (!json_object_get(cell, "refused"))
            page_bar(page, share_of(grid, cell), bar);
        page_newline(page);
    }
}

static const char *shade(const struct page *page, double share)
{
    static const char *const blocks[] = {" ", "\u2591", "\u2592", "\u2593", "\u2588"};
    static const char *const letters[] = {" ", ".", ":", "+", "#"};
    return (page->flags & ASSEGAI_UTF8 ? blocks : letters)[clamp((int)(share * 5), 0, 4)];
}

/* A matrix that is too wide goes on in another block below. */
static void write_matrix(struct page *page, const struct grid *grid)
{
    const json_t *rows = json_object_get(grid->down, "values");
    const json_t *columns = json_object_get(grid->across, "values");
    const size_t count = json_array_size(columns);
    const int label = label_width(page, grid);
    for (size_t first = 0, last = 0; first < count; first = last) {
        int end[MOST_WIDTH / FIGURE_WIDTH], edge = label;
        page_right(page, FAINT, text_of(grid->down, "name"), edge);
        for (; last < count; last++) {
            edge += max_int(FIGURE_WIDTH, utf8_width(text_at(columns, last)) + 2);
            if (edge > page->width && last > first)
                break;
            end[last - first] = min_int(edge, page->width);
            page_right(page, FAINT, text_at(columns, last), end[last - first]);
        }
        page_newline(page);
        for (size_t row = 0; row < json_array_size(rows); row++) {
            page_right(page, PLAIN, text_at(rows, row), label);
            for (size_t column = first; column < last; column++) {
                const json_t *cell = json_array_get(grid->cells, row * count + column);
                page_right(page, PLAIN, cell_text(grid, cell).text, end[column - first] - 2);
                if (json_object_get(cell, "refused"))
                    continue;
                page_tab(page, end[column - first] - 1);
                page_text(page, ACCENT, shade(page, share_of(grid, cell)));
            }
            page_newline(page);
        }
        page_gap(page);
    }
}

void page_sweep(struct page *page, const json_t *sweep)
{
    const struct grid grid = grid_of(sweep);
    struct phrase refusal[MOST_REFUSALS];
    const int refusals = refusals_of(&grid, refusal);
    page_gap(page);
    page_paragraph(page, STRONG, text_of(sweep, "label"), 0);
    if (grid.across)
        write_matrix(page, &grid);
    else
        write_list(page, &grid);
    for (int i = 0; i < refusals; i++)
        page_paragraph(page, FAINT, refusal[i].text, 2);
}
