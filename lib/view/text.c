/* A whole result as text. */
#include "view/page.h"
#include "view/view.h"

static void write_lines(struct page *page, enum style style, const json_t *lines)
{
    for (size_t i = 0; i < json_array_size(lines); i++)
        page_paragraph(page, style, text_at(lines, i), 2);
}

static void write_tables(struct page *page, const json_t *holder)
{
    size_t i;
    json_t *table;
    json_array_foreach (json_object_get(holder, "tables"), i, table)
        page_table(page, table);
}

static void write_boxes(struct page *page, const json_t *boxes)
{
    if (!boxes)
        return;
    page_text(page, PLAIN, "Casualties:");
    for (int i = 0; i < int_in(boxes, "figures"); i++) {
        if (i % BOXES_TOGETHER == 0 && page->column + 1 + 3 * BOXES_TOGETHER > page->width)
            page_newline(page);
        if (i % BOXES_TOGETHER == 0)
            page_tab(page, page->column ? page->column + 1 : (int)sizeof "Casualties:");
        page_text(page, PLAIN, i < int_in(boxes, "down") ? "[x]" : "[ ]");
    }
    page_newline(page);
}

static void write_examples(struct page *page, const json_t *examples)
{
    if (examples)
        page_gap(page);
    for (size_t i = 0; i < json_array_size(examples); i++) {
        page_tab(page, 2);
        page_paragraph(page, ACCENT, text_at(examples, i), 6);
    }
}

/* A question that is given a width shows only the steps that the player has not seen. */
static void write_details(struct page *page, const json_t *result)
{
    const json_t *text = json_object_get(result, "text");
    size_t i;
    json_t *card, *turn;
    page_paragraph(page, STRONG, text_of(result, "title"), 2);
    for (i = 0; i < json_array_size(text); i++)
        page_paragraph(page, PLAIN, text_at(text, i), 0);
    json_array_foreach (json_object_get(result, "story"), i, turn) {
        page_gap(page);
        page_paragraph(page, STRONG, text_of(turn, "title"), 2);
        page_tab(page, 2);
        page_paragraph(page, PLAIN, text_of(turn, "text"), 2);
    }
    if (json_object_get(result, "map"))
        page_map(page, json_object_get(result, "map"));
    write_tables(page, json_object_get(result, "map"));
    page_steps(page, json_object_get(result, "steps"),
               width_in(page->flags) ? (size_t)int_in(result, "steps_seen") : 0);
    json_array_foreach (json_object_get(result, "cards"), i, card) {
        page_gap(page);
        page_paragraph(page, STRONG, text_of(card, "title"), 2);
        write_lines(page, PLAIN, json_object_get(card, "text"));
        write_boxes(page, json_object_get(card, "boxes"));
        write_tables(page, card);
    }
    write_tables(page, result);
    if (json_object_get(result, "sweep"))
        page_sweep(page, json_object_get(result, "sweep"));
    else if (json_object_get(result, "odds"))
        page_odds(page, result);
    write_tables(page, json_object_get(result, "changes"));
    write_examples(page, json_object_get(result, "examples"));
}

static void write_reply(struct page *page, const json_t *result)
{
    if (!true_in(result, "brief"))
        write_details(page, result);
    write_lines(page, STRONG, json_object_get(result, "summary"));
    write_lines(page, PLAIN, json_object_get(result, "notices"));
}

/* Each of the computer's orders under its reason, but nothing for a unit that only stands. */
static void write_played(struct page *page, const json_t *played)
{
    size_t i;
    json_t *reply;
    bool any = false;
    json_array_foreach (played, i, reply) {
        if (json_object_get(reply, "plan")) {
            page_gap(page);
            page_paragraph(page, STRONG, text_of(reply, "plan"), 2);
            any = true;
        }
        if (true_in(reply, "stands")) {
            write_lines(page, PLAIN, json_object_get(reply, "notices"));
            continue;
        }
        page_gap(page);
        page_paragraph(page, ACCENT, text_of(reply, "reason"), 2);
        write_reply(page, reply);
        any = true;
    }
    if (any)
        page_gap(page);
}

/* Several are numbered, so that a player can pick one. */
static void write_suggestions(struct page *page, const json_t *lines)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        page_tab(page, 2);
        page_text(page, PLAIN, json_array_size(lines) > 1 ? phrase("%zu. ", i + 1).text : "Try: ");
        page_paragraph(page, PLAIN, text_at(lines, i), 7);
    }
}

void view_text(const json_t *result, unsigned flags, struct buffer *out)
{
    struct page page = page_new(out, flags);
    if (json_object_get(result, "document")) {
        buffer_add(out, text_of(result, "document"));
        return;
    }
    if (json_object_get(result, "plain"))
        page_paragraph(&page, FAINT, phrase("Read as: %s", text_of(result, "plain")).text, 2);
    page_paragraph(&page, PLAIN, text_of(result, "error"), 0);
    write_suggestions(&page, json_object_get(result, "suggestions"));
    write_reply(&page, result);
    write_played(&page, json_object_get(result, "played"));
    if (!true_in(result, "next_unchanged"))
        page_paragraph(&page, FAINT, text_of(result, "next"), 2);
}
