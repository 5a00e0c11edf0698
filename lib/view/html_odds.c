/* Odds and sweeps on a page: tables with bars, or a shaded matrix. */
#include "view/chances.h"
#include "view/grid.h"
#include "view/html.h"
#include <math.h>

static void begin_table(struct buffer *out, const char *title, const char *corner)
{
    buffer_add(out, "<section class=\"short odds\">");
    html_element(out, "h2", "", title);
    buffer_add(out, "<table><tr>");
    html_element(out, "th", "", corner);
}

static void begin_row(struct buffer *out, const char *label)
{
    buffer_add(out, "</tr>\n<tr>");
    html_element(out, "td", "", label);
}

static void end_table(struct buffer *out)
{
    buffer_add(out, "</tr></table></section>\n");
}

static void end_heads(struct buffer *out, bool sampled)
{
    if (sampled)
        html_element(out, "th", "", "95% interval");
    html_element(out, "th", "", "");
}

static void write_interval(struct buffer *out, const json_t *interval, bool is_chance)
{
    html_element(out, "td", "", interval ? interval_text(interval, is_chance).text : "");
}

static void write_bar(struct buffer *out, double share)
{
    buffer_printf(out, "<td class=\"bar\"><div style=\"width:%s%%\"></div></td>",
                  decimal(100 * fmax(0, fmin(1, share)), 1).text);
}

static void write_chances(struct buffer *out, const json_t *result, const char *key)
{
    const bool sampled = !true_in(result, "exact");
    const long long trials = json_integer_value(json_object_get(result, "trials"));
    struct chances chances;
    chances_of(result, key, &chances);
    begin_table(out, heading_of(key).text, "");
    html_element(out, "th", "", chances.counted && !sampled ? "exactly" : "chance");
    if (chances.counted)
        html_element(out, "th", "", "at least");
    end_heads(out, sampled);
    for (const struct chance_row *row = chances.row; row < chances.row + chances.rows; row++) {
        begin_row(out, row->label);
        html_element(out, "td", "", sampled_percent(row->chance, row->certain, trials).text);
        if (chances.counted)
            html_element(out, "td", "",
                         sampled_percent(row->at_least, row->surely_at_least, trials).text);
        if (sampled)
            write_interval(out, row->interval, true);
        write_bar(out, chances.counted ? row->chance / chances.largest : row->chance);
    }
    end_table(out);
}

void html_odds(struct buffer *out, const json_t *result)
{
    const json_t *focus = json_object_get(result, "focus");
    const struct phrase means = means_text(result);
    for (size_t i = 0; i < json_array_size(focus); i++)
        write_chances(out, result, text_at(focus, i));
    if (*means.text)
        html_element(out, "p", "", phrase("Mean: %s", means.text).text);
}

static void write_list(struct buffer *out, const struct grid *grid)
{
    const bool sampled = !true_in(grid->sweep, "exact");
    size_t i;
    json_t *cell;
    html_element(out, "th", "", grid->chance ? "chance" : "mean");
    end_heads(out, sampled);
    json_array_foreach (grid->cells, i, cell) {
        begin_row(out, text_at(json_object_get(grid->down, "values"), i));
        html_element(out, "td", "", cell_text(grid, cell).text);
        if (sampled)
            write_interval(out, json_object_get(cell, "interval"), grid->chance);
        write_bar(out, json_object_get(cell, "refused") ? 0 : share_of(grid, cell));
    }
}

static void write_matrix(struct buffer *out, const struct grid *grid)
{
    const json_t *columns = json_object_get(grid->across, "values");
    const size_t count = json_array_size(columns);
    for (size_t i = 0; i < count; i++)
        html_element(out, "th", "", text_at(columns, i));
    for (size_t i = 0; count && i < json_array_size(grid->cells); i++) {
        const json_t *cell = json_array_get(grid->cells, i);
        const double shade = json_object_get(cell, "refused") ? 0 : 0.45 * share_of(grid, cell);
        if (i % count == 0)
            begin_row(out, text_at(json_object_get(grid->down, "values"), i / count));
        html_element(
            out, "td",
            phrase(" style=\"background:rgba(138,28,28,%s)\"", decimal(shade, 2).text).text,
            cell_text(grid, cell).text);
    }
}

void html_sweep(struct buffer *out, const json_t *sweep)
{
    const struct grid grid = grid_of(sweep);
    struct phrase refusal[MOST_REFUSALS];
    const int refusals = refusals_of(&grid, refusal);
    begin_table(out, text_of(sweep, "label"), text_of(grid.down, "name"));
    if (grid.across)
        write_matrix(out, &grid);
    else
        write_list(out, &grid);
    end_table(out);
    for (int i = 0; i < refusals; i++)
        html_element(out, "p", " class=\"note\"", refusal[i].text);
}
