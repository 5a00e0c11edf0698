/* The reasons, a row to a stage: its label, its phrases, and its dice on the right. */
#include "view/page.h"
#include "view/stages.h"
#include <string.h>

#define TEXT_COLUMN 13
#define LEAST_TEXT 30
#define MOST_TEXT 78
#define LEAST_DICE 15
#define WIDEST_BESIDE 24

/* Where the dice stand beside the text, or 0 if the page is so narrow that they go beneath it. */
static int dice_column(const struct page *page)
{
    const int room = clamp(page->width - USUAL_WIDTH + LEAST_DICE, LEAST_DICE, WIDEST_BESIDE);
    const int column = min_int(page->width - room, TEXT_COLUMN + MOST_TEXT + 2);
    return column >= TEXT_COLUMN + LEAST_TEXT + 2 ? column : 0;
}

/* The column at which a stage's dice begin, or 0 if they need lines of their own. */
static int place_dice(const struct page *page, const struct stage *stage)
{
    const int width = (int)stage->dice.length, column = dice_column(page);
    return width && width <= max_int(WIDEST_BESIDE, page->width - column) ? column : 0;
}

/* A list breaks after a comma, so that each hit stays on one line. */
static void flow_dice(struct page *page, const struct stage *stage, int column)
{
    const char *text = stage->dice.data;
    if (!stage->listed || page->column + (int)stage->dice.length < page->width) {
        page_tab(page, page->column > column ? page->column + 1 : column);
        page_flow(page, ACCENT, text, column, page->width);
        return;
    }
    while (*text) {
        const size_t length = strcspn(text, ",") + (strchr(text, ',') != NULL);
        if (page->column > column && page->column + (int)length >= page->width)
            page_newline(page);
        page_tab(page, page->column > column ? page->column + 1 : column);
        page_flow(page, ACCENT, phrase("%.*s", (int)length, text).text, column, page->width);
        text += length + (text[length] == ' ');
    }
}

static void write_stage(struct page *page, struct stage *stage)
{
    const int beside = place_dice(page, stage);
    const bool runs_on = !beside && stage->listed && stage->dice.length > WIDEST_BESIDE;
    page_tab(page, 2);
    page_text(page, FAINT, stage->label);
    page_tab(page, TEXT_COLUMN);
    if (runs_on)
        buffer_add(&stage->text, ":");
    page->out->failed |= stage->text.failed;
    page_flow(page, PLAIN, buffer_text(&stage->text), TEXT_COLUMN,
              beside ? beside - 2 : page->width);
    if (stage->dice.length) {
        if (!beside && !runs_on && page->column > TEXT_COLUMN)
            page_newline(page);
        /* Beneath the text, a few dice still keep to a column at the right. */
        const int column =
            beside || runs_on
                ? beside
                : max_int(TEXT_COLUMN, page->width - max_int(LEAST_DICE, (int)stage->dice.length));
        page_tab(page, column);
        flow_dice(page, stage, max_int(column, TEXT_COLUMN));
    }
    page_newline(page);
}

void page_steps(struct page *page, const json_t *steps, size_t first)
{
    struct stage stage = {steps, first};
    while (next_stage(&stage, page->out))
        write_stage(page, &stage);
    if (stage.marked) {
        const int column = dice_column(page);
        page_right(page, FAINT, MARK_NOTE, column ? column + LEAST_DICE : page->width);
        page_newline(page);
    }
}
