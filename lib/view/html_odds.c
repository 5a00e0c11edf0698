/* Odds and sweeps on a page: tables with bars, or a shaded matrix. */
#include "view/chances.h"
#include "view/html.h"
#include "view/listing.h"
#include <math.h>
#include <stdlib.h>

static void begin_row(struct buffer *out, const char *label)
{
    buffer_add(out, "</tr>\n<tr>");
    html_element(out, "td", "", label);
}

static void write_lines(struct buffer *out, const struct listing *listing)
{
    for (enum column i = FIGURE; i < COLUMNS; i++)
        if (listing->head[i])
            html_element(out, "th", "", listing->head[i]);
    html_element(out, "th", "", "");
    for (const struct line *line = listing->line; line < listing->line + listing->lines; line++) {
        begin_row(out, line->label);
        for (enum column i = FIGURE; i < COLUMNS; i++)
            if (listing->head[i])
                html_element(out, "td", "", line->text[i]);
        buffer_printf(out, "<td class=\"bar\"><div style=\"width:%s%%\"></div></td>",
                      decimal(100 * fmax(0, fmin(1, line->share)), 1).text);
    }
}

static void write_matrix(struct buffer *out, const struct listing *listing)
{
    const int count = (int)json_array_size(listing->across);
    for (int i = 0; i < count; i++)
        html_element(out, "th", "", text_at(listing->across, (size_t)i));
    for (int i = 0; count && i < listing->lines; i++) {
        const struct line *cell = &listing->line[i];
        const struct phrase shade = decimal(0.45 * cell->share, 2);
        if (i % count == 0)
            begin_row(out, cell->label);
        html_element(out, "td", phrase(" style=\"background:rgba(138,28,28,%s)\"", shade.text).text,
                     cell->text[FIGURE]);
    }
}

static void write_listing(struct buffer *out, const struct listing *listing)
{
    buffer_add(out, "<section class=\"short odds\">");
    html_element(out, "h2", "", listing->title.text);
    buffer_add(out, "<table><tr>");
    html_element(out, "th", "", listing->corner ? listing->corner : "");
    (listing->across ? write_matrix : write_lines)(out, listing);
    buffer_add(out, "</tr></table></section>\n");
    for (int i = 0; i < listing->notes; i++)
        html_element(out, "p", " class=\"note\"", listing->note[i].text);
}

void html_odds(struct buffer *out, const json_t *result)
{
    const json_t *focus = json_object_get(result, "focus");
    const struct phrase means = means_text(result);
    struct listing listing;
    for (size_t i = 0; i < json_array_size(focus); i++) {
        if (list_odds(result, text_at(focus, i), " or more", &listing, out))
            write_listing(out, &listing);
        free(listing.line);
    }
    if (*means.text)
        html_element(out, "p", "", phrase("Mean: %s", means.text).text);
}

void html_sweep(struct buffer *out, const json_t *sweep)
{
    struct listing listing;
    if (list_sweep(sweep, &listing, out))
        write_listing(out, &listing);
    free(listing.line);
}
