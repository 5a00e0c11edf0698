/* Odds and sweeps as text: lines with bars, or a shaded matrix. */
#include "base/utf8.h"
#include "view/chances.h"
#include "view/listing.h"
#include "view/page.h"
#include <stdlib.h>

#define LABEL_END 22
#define FIGURE_WIDTH 10
#define INTERVAL_WIDTH 18

static int widest_label(const struct listing *listing)
{
    int width = 0;
    for (int i = 0; i < listing->lines; i++)
        width = max_int(width, utf8_width(listing->line[i].label));
    return width;
}

/* Goes on with the line of headings that the caller has begun. Each column is set to the right of
 * where it ends, and the bars follow the last. */
static void write_lines(struct page *page, const struct listing *listing, int label,
                        const int end[COLUMNS])
{
    for (enum column i = listing->corner ? INTERVAL : FIGURE; i < COLUMNS; i++)
        page_right(page, FAINT, listing->head[i] ? listing->head[i] : "", end[i]);
    page_newline(page);
    for (const struct line *line = listing->line; line < listing->line + listing->lines; line++) {
        page_right(page, PLAIN, line->label, label);
        for (enum column i = FIGURE; i < COLUMNS; i++)
            if (*line->text[i])
                page_right(page, PLAIN, line->text[i], end[i]);
        if (!line->refused)
            page_bar(page, line->share, end[INTERVAL] + 2);
        page_newline(page);
    }
}

/* On a wide page, the columns of every outcome are in the same places. */
static void write_outcome(struct page *page, const struct listing *listing)
{
    const bool wide = page->width >= USUAL_WIDTH;
    const int needed = max_int(utf8_width(listing->title.text), widest_label(listing) + 2);
    const int label = wide ? LABEL_END : min_int(needed, page->width - 2 * FIGURE_WIDTH);
    int end[COLUMNS] = {label + FIGURE_WIDTH};
    end[AT_LEAST_FIGURE] =
        end[FIGURE] + (wide || listing->head[AT_LEAST_FIGURE] ? FIGURE_WIDTH : 0);
    end[INTERVAL] = end[AT_LEAST_FIGURE] + (listing->head[INTERVAL] ? INTERVAL_WIDTH : 0);
    page_gap(page);
    page_text(page, STRONG, listing->title.text);
    write_lines(page, listing, label, end);
}

void page_odds(struct page *page, const json_t *result)
{
    const json_t *focus = json_object_get(result, "focus");
    const struct phrase means = means_text(result);
    struct listing listing;
    for (size_t i = 0; i < json_array_size(focus); i++) {
        if (list_odds(result, text_at(focus, i), " or more", &listing, page->out))
            write_outcome(page, &listing);
        free(listing.line);
    }
    if (!*means.text)
        return;
    page_gap(page);
    page_text(page, STRONG, "Mean: ");
    page_paragraph(page, PLAIN, means.text, 6);
}

static const char *shade(const struct page *page, double share)
{
    static const char *const blocks[] = {" ", "\u2591", "\u2592", "\u2593", "\u2588"};
    static const char *const letters[] = {" ", ".", ":", "+", "#"};
    return (page->flags & ASSEGAI_UTF8 ? blocks : letters)[clamp((int)(share * 5), 0, 4)];
}

/* A matrix that is too wide goes on in another block below. */
static void write_matrix(struct page *page, const struct listing *listing, int label)
{
    const size_t count = json_array_size(listing->across);
    for (size_t first = 0, last = 0; first < count; first = last) {
        int end[MOST_WIDTH / FIGURE_WIDTH], edge = label;
        page_right(page, FAINT, listing->corner, edge);
        for (; last < count; last++) {
            edge += max_int(FIGURE_WIDTH, utf8_width(text_at(listing->across, last)) + 2);
            if (edge > page->width && last > first)
                break;
            end[last - first] = min_int(edge, page->width);
            page_right(page, FAINT, text_at(listing->across, last), end[last - first]);
        }
        page_newline(page);
        for (const struct line *row = listing->line; row < listing->line + listing->lines;
             row += count) {
            page_right(page, PLAIN, row->label, label);
            for (size_t column = first; column < last; column++) {
                page_right(page, PLAIN, row[column].text[FIGURE], end[column - first] - 2);
                if (row[column].refused)
                    continue;
                page_tab(page, end[column - first] - 1);
                page_text(page, ACCENT, shade(page, row[column].share));
            }
            page_newline(page);
        }
        page_gap(page);
    }
}

void page_sweep(struct page *page, const json_t *sweep)
{
    struct listing listing;
    if (!list_sweep(sweep, &listing, page->out))
        return;
    const int needed = max_int(utf8_width(listing.corner), widest_label(&listing)) + 2;
    const int label = min_int(needed, page->width - FIGURE_WIDTH - 1),
              figure = label + FIGURE_WIDTH + 1;
    const int end[COLUMNS] = {figure, figure,
                              figure + (listing.head[INTERVAL] ? INTERVAL_WIDTH + 1 : 0)};
    page_gap(page);
    page_paragraph(page, STRONG, listing.title.text, 0);
    if (listing.across) {
        write_matrix(page, &listing, label);
    } else {
        page_right(page, FAINT, listing.corner, label);
        write_lines(page, &listing, label, end);
    }
    for (int i = 0; i < listing.notes; i++)
        page_paragraph(page, FAINT, listing.note[i].text, 2);
    free(listing.line);
}
