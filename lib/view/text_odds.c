/* Odds as rows with bars, and sweeps as a table or a shaded matrix. */
#include "base/utf8.h"
#include "view/chances.h"
#include "view/page.h"
#include <math.h>
#include <string.h>

#define LABEL_END 22
#define FIGURE_WIDTH 10

static struct phrase mean_text(const json_t *result, const char *key)
{
    const json_t *interval = json_object_get(json_object_get(result, "mean_intervals"), key);
    const json_t *mean = json_object_get(json_object_get(result, "means"), key);
    struct phrase text = decimal(json_number_value(mean), 2);
    if (interval)
        phrase_add(&text, " ", "(%s)", interval_text(interval, false).text);
    return text;
}

static void write_chances(struct page *page, const json_t *result, const char *key)
{
    const bool sampled = !true_in(result, "exact");
    const int exactly = LABEL_END + FIGURE_WIDTH, at_least = exactly + FIGURE_WIDTH;
    const int bar = at_least + (sampled ? 20 : 2);
    struct chances chances;
    chances_of(result, key, &chances);
    page_gap(page);
    page_text(page, STRONG, heading_of(key).text);
    page_right(page, FAINT, chances.counted && !sampled ? "exactly" : "chance", exactly);
    page_right(page, FAINT, chances.counted ? "at least" : "", at_least);
    page_right(page, FAINT, sampled ? "95% interval" : "", bar - 2);
    const long long trials = json_integer_value(json_object_get(result, "trials"));
    page_newline(page);
    for (const struct chance_row *row = chances.row; row < chances.row + chances.rows; row++) {
        page_right(page, PLAIN, row->label, LABEL_END);
        page_right(page, PLAIN, sampled_percent(row->chance, row->certain, trials).text, exactly);
        if (chances.counted)
            page_right(page, PLAIN,
                       sampled_percent(row->at_least, row->surely_at_least, trials).text, at_least);
        if (row->interval)
            page_right(page, PLAIN, interval_text(row->interval, true).text, bar - 2);
        page_tab(page, bar);
        page_bar(page, chances.counted ? row->chance / chances.largest : row->chance,
                 PAGE_WIDTH - bar);
        page_newline(page);
    }
}

void page_odds(struct page *page, const json_t *result)
{
    const json_t *focus = json_object_get(result, "focus");
    struct phrase means = {""};
    const char *key;
    json_t *mean;
    for (size_t i = 0; i < json_array_size(focus); i++)
        write_chances(page, result, text_at(focus, i));
    json_object_foreach (json_object_get(result, "means"), key, mean) {
        struct phrase name = heading_of(key);
        name.text[0] = key[0];
        phrase_add(&means, ", ", "%s %s", name.text, mean_text(result, key).text);
    }
    if (!*means.text)
        return;
    page_gap(page);
    page_text(page, STRONG, "Mean: ");
    page_paragraph(page, PLAIN, means.text, 6);
}

struct grid {
    const json_t *sweep, *cells, *down, *across;
    bool chance;
    double least, most;
    int label_width;
};

static struct phrase cell_text(const struct grid *grid, const json_t *cell)
{
    const double value = json_number_value(json_object_get(cell, "value"));
    if (json_object_get(cell, "refused"))
        return phrase("refused");
    const long long trials = json_integer_value(json_object_get(cell, "trials"));
    struct phrase text =
        grid->chance ? sampled_percent(value, true_in(cell, "sure"), trials) : decimal(value, 2);
    return true_in(cell, "exact") ? text : phrase("~%s", text.text);
}

static double share_of(const struct grid *grid, const json_t *cell)
{
    const double value = json_number_value(json_object_get(cell, "value"));
    return grid->most > grid->least ? (value - grid->least) / (grid->most - grid->least) : 0;
}

static void write_list(struct page *page, const struct grid *grid)
{
    const json_t *values = json_object_get(grid->down, "values");
    const int figure = grid->label_width + FIGURE_WIDTH + 1;
    const int bar = figure + (true_in(grid->sweep, "exact") ? 2 : 21);
    size_t i;
    json_t *cell;
    page_right(page, FAINT, text_of(grid->down, "name"), grid->label_width);
    page_right(page, FAINT, true_in(grid->sweep, "exact") ? "" : "95% interval", bar - 2);
    page_newline(page);
    json_array_foreach (grid->cells, i, cell) {
        const json_t *interval = json_object_get(cell, "interval");
        page_right(page, PLAIN, text_at(values, i), grid->label_width);
        page_right(page, PLAIN, cell_text(grid, cell).text, figure);
        if (interval)
            page_right(page, PLAIN, interval_text(interval, grid->chance).text, bar - 2);
        page_tab(page, bar);
        if (!json_object_get(cell, "refused"))
            page_bar(page, share_of(grid, cell), PAGE_WIDTH - bar);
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
    for (size_t first = 0, last = 0; first < count; first = last) {
        int end[PAGE_WIDTH], edge = grid->label_width;
        page_right(page, FAINT, text_of(grid->down, "name"), edge);
        for (; last < count; last++) {
            edge += max_int(FIGURE_WIDTH, utf8_width(text_at(columns, last)) + 2);
            if (edge > PAGE_WIDTH && last > first)
                break;
            page_right(page, FAINT, text_at(columns, last), end[last - first] = edge);
        }
        page_newline(page);
        for (size_t row = 0; row < json_array_size(rows); row++) {
            page_right(page, PLAIN, text_at(rows, row), grid->label_width);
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

static void write_refusals(struct page *page, const struct grid *grid)
{
    const char *said[3];
    int count = 0;
    size_t i;
    json_t *cell;
    json_array_foreach (grid->cells, i, cell) {
        const char *why = text_of(cell, "refused");
        bool fresh = *why && count < COUNT(said);
        for (int j = 0; j < count; j++)
            fresh = fresh && strncmp(said[j], why, 24) != 0;
        if (!fresh)
            continue;
        said[count++] = why;
        const json_t *at = json_object_get(cell, "at");
        page_paragraph(page, FAINT,
                       phrase("Refused at %s%s%s: %s", text_at(at, 0), grid->across ? ", " : "",
                              text_at(at, 1), why)
                           .text,
                       2);
    }
}

void page_sweep(struct page *page, const json_t *sweep)
{
    const json_t *axes = json_object_get(sweep, "axes");
    struct grid grid = {sweep, json_object_get(sweep, "cells"), json_array_get(axes, 0),
                        json_array_get(axes, 1), .chance = true_in(sweep, "chance")};
    const json_t *values = json_object_get(grid.down, "values");
    size_t i;
    json_t *cell;
    grid.most = grid.chance;
    grid.label_width = utf8_width(text_of(grid.down, "name")) + 2;
    for (i = 0; i < json_array_size(values); i++)
        grid.label_width = max_int(grid.label_width, utf8_width(text_at(values, i)) + 2);
    json_array_foreach (grid.cells, i, cell) {
        grid.most = fmax(grid.most, json_number_value(json_object_get(cell, "value")));
        grid.least = fmin(grid.least, json_number_value(json_object_get(cell, "value")));
    }
    page_gap(page);
    page_paragraph(page, STRONG, text_of(sweep, "label"), 0);
    if (grid.across)
        write_matrix(page, &grid);
    else
        write_list(page, &grid);
    write_refusals(page, &grid);
}
