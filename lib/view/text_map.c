/* A map as text. One that is too crowded for its marks is drawn bare, and then larger in panels. */
#include "base/utf8.h"
#include "view/cells.h"
#include "view/page.h"

#define MARGIN 4 /* for the scale, before the frame */
#define FRAME (MARGIN + 2)
#define FINEST (INCH / 4)
#define ROOMY (3 * INCH / 4) /* a step at which panels need grow no larger */
#define MOST_ROWS 120

struct canvas {
    struct page *page;
    const struct cells *cells;
    int west, east, south, north; /* its cells, counted in */
};

static const char *either(const struct page *page, const char *utf8, const char *ascii)
{
    return page->flags & ASSEGAI_UTF8 ? utf8 : ascii;
}

static const char *horse_sign(const struct page *page)
{
    return either(page, "\u265e", "H");
}

static struct phrase fill_of(const struct page *page, int side, char letter)
{
    static const char *const blocks[] = {"\u2588", "\u2592", "\u2591", "\u2593"};
    return page->flags & ASSEGAI_UTF8 && side >= 1 && side <= COUNT(blocks)
               ? phrase("%s", blocks[side - 1])
               : phrase("%c", letter - 'A' + 'a');
}

static struct phrase sign_of(const struct page *page, const struct cell *cell)
{
    static const char *const arrows[] = {"\u2191", "\u2197", "\u2192", "\u2198",
                                         "\u2193", "\u2199", "\u2190", "\u2196"};
    if (cell->layer == OF_UNIT)
        return fill_of(page, cell->side, cell->sign);
    if (cell->layer == OF_ARROW)
        return page->flags & ASSEGAI_UTF8 ? phrase("%s", arrows[(cell->sign + 1) / 2 % 8])
                                          : phrase("%c", "^>v<"[(cell->sign + 2) / 4 % 4]);
    if (cell->layer == OF_LABEL && cell->sign == HORSE_SIGN)
        return phrase("%s", horse_sign(page));
    return phrase("%c", cell->sign ? cell->sign : ' ');
}

static enum style style_of(const struct cell *cell)
{
    if (cell->layer == OF_GROUND)
        return FAINT;
    return cell->side && cell->side % 2 == 0 ? ACCENT : STRONG;
}

/* The inches of the scale that fall in a cell, or -1. The last cell takes in the far edge. */
static int tick_in(int index, int count, int step, int length, int every)
{
    const int tick = divide_up(index * step, every * INCH) * every;
    const int end = index + 1 < count ? (index + 1) * step - 1 : length;
    return tick * INCH <= end ? tick : -1;
}

static int tick_across(const struct cells *cells, int column)
{
    return tick_in(column, cells->columns, cells->step, size_in(cells->map).x,
                   round_inches(5.5 * cells->step));
}

static void write_scale(const struct canvas *canvas)
{
    struct page *page = canvas->page;
    for (int column = canvas->west; column <= canvas->east; column++) {
        const int tick = tick_across(canvas->cells, column);
        const struct phrase text = phrase("%d", tick);
        const int start = MARGIN + 1 + column - canvas->west - (int)strlen(text.text) / 2;
        if (tick < 0)
            continue;
        page_tab(page, start);
        page_text(page, PLAIN, text.text);
    }
    page_newline(page);
}

static void write_edge(const struct canvas *canvas, const char *left, const char *tick,
                       const char *right)
{
    struct page *page = canvas->page;
    page_tab(page, MARGIN);
    page_text(page, PLAIN, either(page, left, "+"));
    for (int column = canvas->west; column <= canvas->east; column++)
        page_text(page, PLAIN,
                  tick_across(canvas->cells, column) < 0 ? either(page, "\u2500", "-")
                                                         : either(page, tick, "+"));
    page_text(page, PLAIN, either(page, right, "+"));
    page_newline(page);
}

static void write_row(const struct canvas *canvas, int row)
{
    struct page *page = canvas->page;
    const struct cells *cells = canvas->cells;
    const int tick = tick_in(row, cells->rows, 2 * cells->step, size_in(cells->map).y,
                             round_inches(5.5 * cells->step));
    struct buffer run = {0};
    if (tick >= 0)
        page_text(page, PLAIN, phrase("%*d", MARGIN - 1, tick).text);
    page_tab(page, MARGIN);
    page_text(page, PLAIN, tick < 0 ? either(page, "\u2502", "|") : either(page, "\u2524", "+"));
    for (int column = canvas->west; column <= canvas->east; column++) {
        const struct cell *cell = cell_at(cells, column, row);
        buffer_add(&run, sign_of(page, cell).text);
        if (column < canvas->east && style_of(cell + 1) == style_of(cell))
            continue;
        page_text(page, style_of(cell), buffer_text(&run));
        page->out->failed |= run.failed;
        buffer_clear(&run);
    }
    buffer_free(&run);
    page_text(page, PLAIN, tick < 0 ? either(page, "\u2502", "|") : either(page, "\u251c", "+"));
    page_newline(page);
}

static void write_panel(const struct canvas *canvas)
{
    write_scale(canvas);
    write_edge(canvas, "\u250c", "\u2534", "\u2510");
    for (int row = canvas->north; row >= canvas->south; row--)
        write_row(canvas, row);
    write_edge(canvas, "\u2514", "\u252c", "\u2518");
    write_scale(canvas);
}

/* Each shows only the rows about its units and objectives. */
static void write_panels(struct page *page, const struct cells *cells)
{
    for (int west = 0; west < cells->columns; west += cells->canvas) {
        struct canvas canvas = {
            page, cells, west, min_int(west + cells->canvas, cells->columns) - 1, cells->rows, -1};
        for (int row = 0; row < cells->rows; row++) {
            for (int column = west; column <= canvas.east; column++) {
                if (cell_at(cells, column, row)->layer == OF_GROUND)
                    continue;
                canvas.south = min_int(canvas.south, max_int(0, row - 2));
                canvas.north = min_int(row + 2, cells->rows - 1);
            }
        }
        if (canvas.north < 0)
            continue;
        page_gap(page);
        page_paragraph(
            page, STRONG,
            phrase("Closer, from %d\" to %d\" east", west * cells->step / INCH,
                   min_int(size_in(cells->map).x, (canvas.east + 1) * cells->step) / INCH)
                .text,
            0);
        write_panel(&canvas);
    }
}

/* Quarters of an inch space the scale evenly, and are worth a little of the width. */
static int step_for(int length, int cells)
{
    const int step = divide_up(length, cells), even = divide_up(step, FINEST) * FINEST;
    return 14 * even <= 15 * step ? even : step;
}

static bool lay_out(struct page *page, struct cells *cells, const json_t *map, int step)
{
    page->out->failed |= !lay_out_cells(cells, map, step, page->width - FRAME);
    return cells->cell;
}

/* In as few panels as give every mark room. */
static void write_closer(struct page *page, const struct cells *whole)
{
    for (int panels = 1;; panels++) {
        const int step = max_int(ROOMY, step_for(size_in(whole->map).x, panels * whole->canvas));
        struct cells cells;
        if (!lay_out(page, &cells, whole->map, step))
            return;
        label_cells(&cells);
        const bool done = !cells.unlabelled || step == ROOMY;
        if (done)
            write_panels(page, &cells);
        free(cells.cell);
        if (done)
            return;
    }
}

/* An entry stays on one line, if it fits one. */
static void write_entry(struct page *page, const char *sign, const char *text)
{
    if (page->column && page->column + 4 + utf8_width(sign) + utf8_width(text) > page->width)
        page_newline(page);
    page_tab(page, page->column + (page->column ? 3 : 2));
    page_text(page, STRONG, sign);
    page_tab(page, page->column + 1);
    page_flow(page, PLAIN, text, 4, page->width);
}

static void write_key(struct page *page, const struct cells *cells)
{
    const json_t *map = cells->map;
    size_t i;
    json_t *each;
    json_array_foreach (json_object_get(map, "sides"), i, each) {
        const char *letter = text_of(each, "letter");
        write_entry(
            page, phrase("%s%s", fill_of(page, int_in(each, "number"), *letter).text, letter).text,
            *text_of(each, "side") ? titled(text_of(each, "side")).text : "no side");
    }
    if (shows_horse(map))
        write_entry(page, horse_sign(page), "mounted");
    for (const struct kind *kind = cells->kind; kind < cells->kind + cells->kinds; kind++)
        if (kind->sign != ' ')
            write_entry(page, phrase("%c%c", kind->sign, kind->sign).text, kind->name);
    json_array_foreach (json_object_get(map, "objectives"), i, each)
        write_entry(page, phrase("(%zu)", i + 1).text,
                    phrase("%s, %s", text_of(each, "name"), holder_text(each).text).text);
    json_array_foreach (json_object_get(map, "wrecks"), i, each)
        write_entry(page, (char[]){WRECK_SIGN, 0},
                    phrase("%s at %s,%s", wreck_text(each).text, hundredths(point_in(each).x).text,
                           hundredths(point_in(each).y).text)
                        .text);
    json_array_foreach (json_object_get(map, "labels"), i, each)
        write_entry(
            page, titled(text_of(each, "name")).text,
            phrase("at %s,%s", hundredths(point_in(each).x).text, hundredths(point_in(each).y).text)
                .text);
    if (page->column)
        page_newline(page);
    page_tab(page, 2);
    page_paragraph(page, FAINT, "Inches, with north at the top. An arrow is a unit's facing.", 2);
}

void page_map(struct page *page, const json_t *map)
{
    const struct point size = size_in(map);
    const int step = max_int(
        FINEST, max_int(step_for(size.x, page->width - FRAME), step_for(size.y, 2 * MOST_ROWS)));
    struct cells cells;
    if (!lay_out(page, &cells, map, step))
        return;
    label_cells(&cells);
    const bool crowded = cells.unlabelled && step > ROOMY;
    if (crowded) {
        free(cells.cell);
        if (!lay_out(page, &cells, map, step))
            return;
    }
    write_panel(&(struct canvas){page, &cells, 0, cells.columns - 1, 0, cells.rows - 1});
    if (crowded)
        write_closer(page, &cells);
    write_key(page, &cells);
    free(cells.cell);
}
