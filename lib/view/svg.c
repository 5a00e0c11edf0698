/* Turns the odds or the sweep in a result into charts. */
#include "view/chart.h"
#include "view/listing.h"
#include "view/map_sheet.h"
#include "view/view.h"
#include <stdlib.h>

static json_t *begin_chart(assegai_result *charts, const char *title, const char *x, bool percent)
{
    json_t *chart = put_object(charts, root_list(charts, "charts"), NULL);
    put_text(charts, chart, "title", title);
    put_text(charts, chart, "x", x);
    put_text(charts, chart, "y", percent ? "chance" : "mean");
    put_bool(charts, chart, "percent", percent);
    put_list(charts, chart, "series");
    return chart;
}

static json_t *begin_series(assegai_result *charts, json_t *chart, const char *name)
{
    json_t *series = put_object(charts, json_object_get(chart, "series"), NULL);
    put_text(charts, series, "name", name);
    put_list(charts, series, "values");
    put_list(charts, series, "intervals");
    return series;
}

static json_t *copy_or_null(const json_t *value)
{
    return value ? json_deep_copy(value) : json_null();
}

static void add_point(assegai_result *charts, json_t *series, json_t *value, const json_t *interval)
{
    put_value(charts, json_object_get(series, "values"), NULL, value);
    put_value(charts, json_object_get(series, "intervals"), NULL, copy_or_null(interval));
}

static void chart_odds(assegai_result *charts, const json_t *result, const char *key,
                       struct buffer *out)
{
    const json_t *mean = json_object_get(json_object_get(result, "means"), key);
    struct listing listing;
    if (!list_odds(result, key, "+", &listing, out))
        return;
    if (mean)
        phrase_add(&listing.title, " ", "(mean %s)", decimal(json_number_value(mean), 2).text);
    json_t *chart = begin_chart(charts, listing.title.text, "", true);
    json_t *labels = put_list(charts, chart, "labels"), *series = begin_series(charts, chart, "");
    for (const struct line *line = listing.line; line < listing.line + listing.lines; line++) {
        put_text(charts, labels, NULL, line->label);
        add_point(charts, series, json_real(line->value), line->interval);
    }
    free(listing.line);
}

/* Numbers go along the bottom, where there are any, and are joined by lines. */
static void chart_sweep(assegai_result *charts, const json_t *sweep)
{
    const json_t *axes = json_object_get(sweep, "axes"), *cells = json_object_get(sweep, "cells");
    const bool turned =
        !true_in(json_array_get(axes, 0), "numeric") && true_in(json_array_get(axes, 1), "numeric");
    const json_t *along = json_array_get(axes, turned), *other = json_array_get(axes, !turned);
    const json_t *labels = json_object_get(along, "values"),
                 *names = json_object_get(other, "values");
    const size_t points = json_array_size(labels), lines = other ? json_array_size(names) : 1;
    json_t *chart = begin_chart(charts, text_of(sweep, "label"), text_of(along, "name"),
                                true_in(sweep, "chance"));
    put_value(charts, chart, "labels", json_deep_copy(labels));
    put_bool(charts, chart, "lines", true_in(along, "numeric"));
    if (json_object_get(sweep, "mark"))
        put_value(charts, chart, "mark", json_deep_copy(json_object_get(sweep, "mark")));
    for (size_t s = 0; s < lines; s++) {
        const bool needs_name = true_in(other, "numeric");
        json_t *series = begin_series(
            charts, chart,
            needs_name ? phrase("%s %s", text_of(other, "name"), text_at(names, s)).text
                       : text_at(names, s));
        for (size_t i = 0; i < points; i++) {
            const json_t *cell = json_array_get(cells, turned ? s * points + i : i * lines + s);
            add_point(charts, series, copy_or_null(json_object_get(cell, "value")),
                      json_object_get(cell, "interval"));
        }
    }
}

bool view_svg(const json_t *result, struct buffer *out)
{
    const json_t *focus = json_object_get(result, "focus"),
                 *own = json_object_get(result, "charts");
    assegai_result charts;
    if (json_object_get(result, "map")) {
        draw_map(&(struct route_grid){0}, json_object_get(result, "map"), out);
        return true;
    }
    record_init(&charts);
    if (json_object_get(result, "sweep"))
        chart_sweep(&charts, json_object_get(result, "sweep"));
    for (size_t i = 0; i < json_array_size(focus); i++)
        chart_odds(&charts, result, text_at(focus, i), out);
    const json_t *list = own ? own : json_object_get(charts.root, "charts");
    out->failed |= charts.failed;
    if (list && !out->failed)
        draw_charts(list, text_of(result, "title"), out);
    json_decref(charts.root);
    return list || out->failed;
}
