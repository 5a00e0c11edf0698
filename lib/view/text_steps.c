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
        buffer_add(text, last == ':' || last == '.' || *phrase == '=' ||
                                 (text->length > 3 && !strcmp(text->data + text->length - 3, " at"))
                             ? " "
                             : ", ");
    }
    buffer_add(text, phrase);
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
    const int dice_column = min_int(DICE_COLUMN, PAGE_WIDTH - width);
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
