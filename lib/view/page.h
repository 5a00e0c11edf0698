/* Laying text out in a terminal's columns. */
#ifndef VIEW_PAGE_H
#define VIEW_PAGE_H

#include "base/record.h"

#define USUAL_WIDTH 80
#define LEAST_WIDTH 40
#define MOST_WIDTH 1000
#define BOXES_TOGETHER 5 /* of those that a player ticks */

enum style { PLAIN, STRONG, FAINT, ACCENT };

struct page {
    struct buffer *out;
    unsigned flags;
    int width, column;
};

/* The width that the flags ask for, or 0 if they leave it unsaid. */
int width_in(unsigned flags);

struct page page_new(struct buffer *out, unsigned flags);

void page_write(struct page *page, enum style style, const char *text, size_t length);
void page_text(struct page *page, enum style style, const char *text);

/* Spaces up to a column, if it is not there yet. */
void page_tab(struct page *page, int column);

/* So that the text ends at a column, or else on the next line if this one has no room. */
void page_right(struct page *page, enum style style, const char *text, int column);

void page_newline(struct page *page);

/* A blank line, unless the page is empty or has just had one. */
void page_gap(struct page *page);

/* A word of the command language as prose has it, with spaces for its hyphens. */
struct phrase spaced(const char *word);

/* How many bytes of the text fit in a width, breaking at a space if it can. */
size_t fit_line(const char *text, int width);

/* From the present column to `right`, and on from `indent`. The last line is left open. */
void page_flow(struct page *page, enum style style, const char *text, int indent, int right);

/* Flowed across the page, and ended. */
void page_paragraph(struct page *page, enum style style, const char *text, int indent);

/* From a column, a bar across `share` of the rest of the line, if there is room for one. */
void page_bar(struct page *page, double share, int column);

void page_steps(struct page *page, const json_t *steps, size_t first);
void page_table(struct page *page, const json_t *table);
void page_map(struct page *page, const json_t *map);
void page_odds(struct page *page, const json_t *result);
void page_sweep(struct page *page, const json_t *sweep);

#endif
