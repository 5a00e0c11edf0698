#include "view/chart.h"
#include "base/utf8.h"
#include "view/page.h"
#include "view/side_colours.h"
#include <math.h>
#include <string.h>

#define LEFT 64
#define RIGHT (CHART_WIDTH - 20)
#define LETTER 7 /* about the width of one, at the size of the labels */

/* Okabe and Ito's colours, which stay apart for colour-blind readers. Dashes do the same in print.
 */
static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#000000", "#999999"};
static const char *const dashes[] = {"none", "7 3", "2 3", "9 3 2 3"};

struct plot {
    struct buffer *out;
    const json_t *chart, *labels, *series;
    int points, lines, left, top, bottom;
    int every; /* label along the bottom is shown, unless they are slanted */
    double low, high, tick;
    bool percent, slanted;
};

void write_escaped(struct buffer *out, const char *text)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    while (*text) {
        const size_t plain = strcspn(text, special);
        buffer_append(out, text, plain);
        text += plain;
        if (*text)
            buffer_add(out, entities[strchr(special, *text++) - special]);
    }
}

static void label(struct buffer *out, double x, double y, const char *attributes, const char *text)
{
    buffer_printf(out, "<text x=\"%ld\" y=\"%ld\" %s>", lround(x), lround(y), attributes);
    write_escaped(out, text);
    buffer_add(out, "</text>\n");
}

static void line(struct buffer *out, double x1, double y1, double x2, double y2,
                 const char *attributes)
{
    buffer_printf(out, "<path d=\"M%ld %ldL%ld %ld\" %s/>\n", lround(x1), lround(y1), lround(x2),
                  lround(y2), attributes);
}

static void box(struct buffer *out, double x, double y, double width, double height,
                const char *fill)
{
    buffer_printf(out, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\"/>\n",
                  decimal(x, 1).text, decimal(y, 1).text, decimal(width, 1).text,
                  decimal(height, 1).text, fill);
}

static const json_t *value_at(const struct plot *plot, int series, int point, const char *key)
{
    return json_array_get(json_object_get(json_array_get(plot->series, (size_t)series), key),
                          (size_t)point);
}

static void find_scale(struct plot *plot)
{
    plot->low = 0;
    plot->high = fmax(1e-3, json_number_value(json_object_get(plot->chart, "mark")));
    for (int s = 0; s < plot->lines; s++) {
        for (int i = 0; i < plot->points; i++) {
            const double value = json_number_value(value_at(plot, s, i, "values"));
            plot->low = fmin(plot->low, value);
            plot->high = fmax(plot->high, value);
        }
    }
    const double rough = (plot->high - plot->low) / 5, decade = pow(10, floor(log10(rough)));
    plot->tick = decade * (rough > 5 * decade ? 10 : (rough > 2 * decade ? 5 : 2));
    plot->low = floor(plot->low / plot->tick) * plot->tick;
    plot->high = ceil(plot->high / plot->tick - 1e-9) * plot->tick;
}

static double slot_width(const struct plot *plot)
{
    return (double)(RIGHT - plot->left) / plot->points;
}

static double x_of(const struct plot *plot, int point)
{
    return plot->left + (point + 0.5) * slot_width(plot);
}

static double y_of(const struct plot *plot, double value)
{
    return plot->bottom - fmax(0, fmin(1, (value - plot->low) / (plot->high - plot->low))) *
                              (plot->bottom - plot->top);
}

static struct phrase tick_text(const struct plot *plot, double value)
{
    const double scale = plot->percent ? 100 : 1;
    const int places = clamp((int)ceil(-log10(plot->tick * scale) - 1e-9), 0, 6);
    return phrase("%s%s", decimal(value * scale, places).text, plot->percent ? "%" : "");
}

/* Slanted labels reach down and to the left, and the plot draws back to leave them room. */
static void fit_x_labels(struct plot *plot)
{
    int widest = 1;
    for (int i = 0; i < plot->points; i++)
        widest = max_int(widest, utf8_width(text_at(plot->labels, (size_t)i)));
    plot->every = max_int(1, (int)ceil((widest + 1) * LETTER / slot_width(plot)));
    plot->slanted = plot->every > 1 && !true_in(plot->chart, "lines") && slot_width(plot) >= 14;
    if (!plot->slanted)
        return;
    plot->bottom = min_int(plot->bottom, CHART_HEIGHT - 34 - widest * 5 / 2);
    for (int i = 0; i < plot->points; i++)
        plot->left +=
            max_int(0, utf8_width(text_at(plot->labels, (size_t)i)) * 6 - (int)x_of(plot, i));
}

static void draw_x_axis(const struct plot *plot)
{
    const bool slanted = plot->slanted;
    for (int i = 0; i < plot->points; i += slanted ? 1 : plot->every) {
        const struct phrase slant =
            phrase("text-anchor=\"end\" font-size=\"10\" transform=\"rotate(-25 %ld %d)\"",
                   lround(x_of(plot, i)), plot->bottom + 12);
        label(plot->out, x_of(plot, i), plot->bottom + (slanted ? 12 : 17),
              slanted ? slant.text : "text-anchor=\"middle\"", text_at(plot->labels, (size_t)i));
    }
    label(plot->out, slanted ? RIGHT : (plot->left + RIGHT) / 2.0,
          CHART_HEIGHT - (slanted ? 4 : 14),
          slanted ? "text-anchor=\"end\" fill=\"#555\"" : "text-anchor=\"middle\" fill=\"#555\"",
          text_of(plot->chart, "x"));
}

static void draw_y_axis(const struct plot *plot)
{
    const json_t *mark = json_object_get(plot->chart, "mark");
    for (long i = 0; i <= lround((plot->high - plot->low) / plot->tick); i++) {
        const double value = plot->low + (double)i * plot->tick, y = y_of(plot, value);
        line(plot->out, plot->left, y, RIGHT, y, i ? "stroke=\"#ddd\"" : "stroke=\"#555\"");
        label(plot->out, plot->left - 6, y + 4, "text-anchor=\"end\"", tick_text(plot, value).text);
    }
    label(plot->out, -(plot->top + plot->bottom) / 2.0, 16,
          "transform=\"rotate(-90)\" text-anchor=\"middle\" fill=\"#555\"",
          text_of(plot->chart, "y"));
    if (mark)
        line(plot->out, plot->left, y_of(plot, json_number_value(mark)), RIGHT,
             y_of(plot, json_number_value(mark)), "stroke=\"#222\" stroke-dasharray=\"4 4\"");
}

/* A side has the colour that it has on a map. */
static const char *colour_in(const struct plot *plot, int series)
{
    const json_t *side = json_object_get(json_array_get(plot->series, (size_t)series), "side");
    return side ? colour_of(plot->chart, json_string_value(side)) : colours[series];
}

static struct phrase stroke_of(const struct plot *plot, int series)
{
    return phrase("fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\" stroke-dasharray=\"%s\"",
                  colour_in(plot, series), dashes[series % COUNT(dashes)]);
}

static void draw_series(const struct plot *plot, int series)
{
    const bool joined = true_in(plot->chart, "lines");
    const double width = slot_width(plot) * 0.8 / plot->lines;
    struct buffer path = {0};
    bool drawing = false;
    for (int i = 0; i < plot->points; i++) {
        const json_t *value = value_at(plot, series, i, "values");
        const json_t *interval = value_at(plot, series, i, "intervals");
        const double x = x_of(plot, i) + (joined ? 0 : width * (series - (plot->lines - 1) / 2.0));
        const double y = y_of(plot, json_number_value(value)), zero = y_of(plot, 0);
        if (!json_is_number(value))
            label(plot->out, x, zero - 4,
                  phrase("text-anchor=\"middle\" fill=\"%s\"", colour_in(plot, series)).text,
                  "\u00d7");
        else if (joined)
            buffer_printf(&path, "%c%s %s", drawing ? 'L' : 'M', decimal(x, 1).text,
                          decimal(y, 1).text);
        else
            box(plot->out, x - width / 2, fmin(y, zero), width, fabs(zero - y),
                colour_in(plot, series));
        drawing = json_is_number(value);
        if (drawing && joined && plot->points <= 60)
            box(plot->out, x - 2.5, y - 2.5, 5, 5, colour_in(plot, series));
        if (json_is_array(interval))
            line(plot->out, x, y_of(plot, json_number_value(json_array_get(interval, 0))), x,
                 y_of(plot, json_number_value(json_array_get(interval, 1))), "stroke=\"#222\"");
    }
    if (path.length)
        buffer_printf(plot->out, "<path d=\"%s\" %s/>\n", path.data, stroke_of(plot, series).text);
    plot->out->failed |= path.failed;
    buffer_free(&path);
}

static const char *series_name(const struct plot *plot, int series)
{
    return text_of(json_array_get(plot->series, (size_t)series), "name");
}

/* The plot begins below however many rows the legend takes. */
static void draw_legend(struct plot *plot)
{
    for (int s = 0, x = RIGHT; s < plot->lines && *series_name(plot, s); s++) {
        const int width = 44 + LETTER * utf8_width(series_name(plot, s));
        if (x + width > RIGHT) {
            x = LEFT;
            plot->top += 18;
        }
        const double y = plot->top - 18;
        if (true_in(plot->chart, "lines"))
            line(plot->out, x, y, x + 24, y, stroke_of(plot, s).text);
        else
            box(plot->out, x + 12, y - 6, 12, 12, colour_in(plot, s));
        label(plot->out, x + 29, y + 4, "", series_name(plot, s));
        x += width;
    }
}

static void draw_matrix(struct plot *plot)
{
    for (int s = 0; s < plot->lines; s++)
        plot->left = clamp(utf8_width(series_name(plot, s)) * LETTER + 12, plot->left, 200);
    fit_x_labels(plot);
    const double height = (double)(plot->bottom - plot->top) / plot->lines;
    const int every = (int)ceil(13 / height);
    const double width = slot_width(plot);
    for (int s = 0; s < plot->lines; s++) {
        const double y = plot->top + s * height;
        if (s % every == 0)
            label(plot->out, plot->left - 6, y + height / 2 + 4, "text-anchor=\"end\"",
                  series_name(plot, s));
        for (int i = 0; i < plot->points; i++) {
            const json_t *value = value_at(plot, s, i, "values");
            const double share = (json_number_value(value) - plot->low) / (plot->high - plot->low);
            const struct phrase fill = phrase("rgb(%ld,%ld,%ld)", lround(240 - 240 * share),
                                              lround(247 - 160 * share), lround(252 - 100 * share));
            box(plot->out, x_of(plot, i) - width / 2, y, width, height,
                json_is_number(value) ? fill.text : "#ccc");
        }
    }
    label(plot->out, RIGHT, plot->top - 4, "text-anchor=\"end\" fill=\"#555\"",
          phrase("palest %s, darkest %s, grey refused", tick_text(plot, plot->low).text,
                 tick_text(plot, plot->high).text)
              .text);
}

static bool has_gaps(const struct plot *plot)
{
    for (int i = 0; i < plot->lines * plot->points; i++)
        if (!json_is_number(value_at(plot, i / plot->points, i % plot->points, "values")))
            return true;
    return false;
}

static void draw_chart(const json_t *chart, int top, struct buffer *out)
{
    struct plot plot = {out,
                        chart,
                        json_object_get(chart, "labels"),
                        json_object_get(chart, "series"),
                        .left = LEFT,
                        .top = 44,
                        .bottom = CHART_HEIGHT - 52,
                        .percent = true_in(chart, "percent")};
    plot.points = max_int(1, (int)json_array_size(plot.labels));
    plot.lines = (int)json_array_size(plot.series);
    find_scale(&plot);
    buffer_printf(out, "<g transform=\"translate(0 %d)\">\n", top);
    label(out, 12, 22, "font-size=\"14\" font-weight=\"bold\"", text_of(chart, "title"));
    if (plot.lines > COUNT(colours)) {
        draw_matrix(&plot);
    } else {
        draw_legend(&plot);
        fit_x_labels(&plot);
        draw_y_axis(&plot);
        for (int s = 0; s < plot.lines; s++)
            draw_series(&plot, s);
    }
    draw_x_axis(&plot);
    if (plot.lines <= COUNT(colours) && has_gaps(&plot))
        label(out, RIGHT, 22, "text-anchor=\"end\" fill=\"#555\"", "\u00d7 refused");
    buffer_add(out, "</g>\n");
}

void draw_charts(const json_t *charts, const char *caption, struct buffer *out)
{
    struct buffer body = {0};
    int height = 0;
    for (const char *rest = caption; *rest; height += 16) {
        const size_t length = fit_line(rest, (CHART_WIDTH - 24) / LETTER);
        label(&body, 12, height + 18, "fill=\"#555\"", phrase("%.*s", (int)length, rest).text);
        rest += length + (rest[length] == ' ');
    }
    height += height ? 6 : 0;
    for (size_t i = 0; i < json_array_size(charts); i++, height += CHART_HEIGHT)
        draw_chart(json_array_get(charts, i), height, &body);
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#222\">\n"
        "<title>",
        CHART_WIDTH, height, CHART_WIDTH, height);
    write_escaped(out, text_of(json_array_get(charts, 0), "title"));
    buffer_add(out, "</title>\n");
    box(out, 0, 0, CHART_WIDTH, height, "#fff");
    buffer_printf(out, "%s</svg>\n", buffer_text(&body));
    out->failed |= body.failed;
    buffer_free(&body);
}
