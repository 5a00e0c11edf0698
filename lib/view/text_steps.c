/* The reasons, a row to a stage: its label, its phrases, and its dice on the right. */
#include "base/utf8.h"
#include "view/page.h"
#include <string.h>

#define TEXT_COLUMN 13
#define DICE_COLUMN 65
#define WIDEST_BESIDE 24

struct row {
    const char *label;
    struct buffer text, dice;
    bool listed; /* its dice come with verdicts, and need commas between them */
    bool marked;
};

static void add_phrase(struct buffer *text, const char *phrase)
{
    if (text->length) {
        const char last = text->data[text->length - 1];
        buffer_add(text, last == ':' || last == '.' || *phrase == '=' ? " " : ", ");
    }
    buffer_add(text, phrase);
}

/* The parts of a threat go in brackets after it; a lone one needs no number. Returns the last. */
static size_t add_modifiers(struct buffer *text, const json_t *steps, size_t first)
{
    size_t last = first;
    while (strcmp(text_of(json_array_get(steps, last + 1), "kind"), "modifier") == 0)
        last++;
    text->length--;
    for (size_t i = first; i <= last; i++) {
        const json_t *step = json_array_get(steps, i);
        buffer_printf(text, "%s%s", i == first ? " (" : ", ", text_of(step, "reason"));
        if (last > first)
            buffer_printf(text, i == first ? " %d" : " %+d", int_in(step, "amount"));
    }
    buffer_add(text, ")");
    return last;
}

static void add_die(struct row *row, const json_t *step)
{
    const bool mine = strcmp(text_of(step, "by"), "player") == 0;
    const char *lead = text_of(step, "lead"), *verdict = text_of(step, "verdict");
    if (row->dice.length)
        buffer_add(&row->dice, *lead ? lead : (row->listed ? ", " : " "));
    buffer_printf(&row->dice, "%d%s%s%s", int_in(step, "value"), mine ? "*" : "",
                  *verdict ? " " : "", verdict);
    row->listed |= *verdict != '\0';
    row->marked |= mine;
}

/* A list breaks after a comma, so that each hit stays on one line. */
static void flow_dice(struct page *page, const struct row *row)
{
    const char *text = row->dice.data;
    while (row->listed && *text) {
        const size_t length = strcspn(text, ",") + (strchr(text, ',') != NULL);
        if (page->column + (int)length >= PAGE_WIDTH)
            page_newline(page);
        page_tab(page, page->column > TEXT_COLUMN ? page->column + 1 : TEXT_COLUMN);
        page_write(page, ACCENT, text, length);
        text += length + (text[length] == ' ');
    }
    if (row->listed)
        return;
    page_newline(page);
    page_tab(page, TEXT_COLUMN);
    page_flow(page, ACCENT, text, TEXT_COLUMN, PAGE_WIDTH);
}

static void end_row(struct page *page, struct row *row)
{
    page->out->failed |= row->text.failed || row->dice.failed;
    if (!row->label || page->out->failed)
        return;
    const int width = (int)row->dice.length;
    const bool beside = width && width <= WIDEST_BESIDE;
    /* The dice keep to their column unless giving way would save a line. */
    const int text_end = TEXT_COLUMN + utf8_width(buffer_text(&row->text)) + 2;
    const int dice_column = text_end + width <= PAGE_WIDTH && text_end > DICE_COLUMN
                                ? text_end
                                : min_int(DICE_COLUMN, PAGE_WIDTH - width);
    if (width && !beside && row->listed)
        buffer_add(&row->text, ":");
    page_tab(page, 2);
    page_text(page, FAINT, row->label);
    page_tab(page, TEXT_COLUMN);
    page_flow(page, PLAIN, buffer_text(&row->text), TEXT_COLUMN,
              beside ? dice_column - 2 : PAGE_WIDTH);
    if (beside) {
        page_tab(page, dice_column);
        page_text(page, ACCENT, row->dice.data);
    } else if (width) {
        flow_dice(page, row);
    }
    page_newline(page);
    buffer_clear(&row->text);
    buffer_clear(&row->dice);
    row->listed = false;
}

void page_steps(struct page *page, const json_t *steps)
{
    struct row row = {0};
    size_t i;
    json_t *step;
    json_array_foreach (steps, i, step) {
        const char *kind = text_of(step, "kind");
        if (strcmp(kind, "stage") == 0) {
            end_row(page, &row);
            row.label = text_of(step, "text");
        } else if (strcmp(kind, "die") == 0) {
            add_die(&row, step);
        } else if (strcmp(kind, "note") == 0) {
            add_phrase(&row.text, text_of(step, "text"));
        } else if (strcmp(kind, "modifier") == 0 && row.text.length &&
                   row.text.data[row.text.length - 1] == ':') {
            i = add_modifiers(&row.text, steps, i);
        } else {
            add_phrase(&row.text,
                       phrase("%+d %s", int_in(step, "amount"), text_of(step, "reason")).text);
        }
    }
    end_row(page, &row);
    if (row.marked) {
        page_right(page, FAINT, "* your dice", PAGE_WIDTH);
        page_newline(page);
    }
    buffer_free(&row.text);
    buffer_free(&row.dice);
}
