/* The sheet that a map is drawn on: its border, cartouche, compass, scale and references. */
#include "view/map_sheet.h"
#include "view/chart.h"
#include "view/page.h"
#include "view/pen.h"
#include <math.h>

#define LONGEST_HEADING 22 /* bytes */
#define FIELD 900          /* the table's longer edge, unless that is too small a scale */
#define LEAST_SCALE 6.0    /* pixels to the inch */
#define MOST_SCALE 36.0
#define LEAST_SHEET 860
#define SIDE 52       /* from the edge of the sheet to the table */
#define HEAD 172      /* and from its top */
#define MIDDLE 80     /* of the cartouche, compass and scale */
#define CARTOUCHE 230 /* half its width */
#define ENTRY 27      /* the height of a line of references */

struct sheet {
    struct pen pen;
    double width;
    double x, y; /* where the next reference goes */
};

static struct sheet sheet_for(const json_t *map, struct buffer *out)
{
    const struct point size = size_in(map);
    const double inch = (double)FIELD * INCH / max_int(size.x, size.y),
                 scale = fmax(LEAST_SCALE, fmin(MOST_SCALE, inch)) / INCH,
                 width = fmax(LEAST_SHEET, ceil(size.x * scale) + 2 * SIDE),
                 bottom = HEAD + size.y * scale;
    return (struct sheet){
        {out, size, scale, (width - size.x * scale) / 2, bottom}, width, SIDE, bottom + 34};
}

static int ticks_of(const struct pen *pen)
{
    return round_inches(45 / pen->scale) * INCH;
}

/* Chequered in halves of the distance between its numbers. */
static void draw_border(const struct pen *pen)
{
    struct buffer *out = pen->out;
    const int every = ticks_of(pen);
    const double left = pen->left, right = x_of(pen, pen->size.x), bottom = pen->bottom;
    DRAW(out, "<g fill=\"none\" stroke=\"" INK "\"><path d=\"M$ $H$V$H$zM$ $H$V$H$z\"/>", left,
         HEAD, right, bottom, left, left - 5, HEAD - 5, right + 5, bottom + 5, left - 5);
    DRAW(out, "<path d=\"M$ $H$M$ $H$M$ $V$M$ $V$\" stroke-width=\"5\"", left, HEAD - 2.5, right,
         left, bottom + 2.5, right, left - 2.5, bottom, HEAD, right + 2.5, bottom, HEAD);
    buffer_printf(out, " stroke-dasharray=\"%s\"/></g>\n", decimal(every * pen->scale / 2, 3).text);
    buffer_add(out, "<g font-size=\"11\" text-anchor=\"middle\">\n");
    for (int x = 0; x <= pen->size.x; x += every) {
        draw_text(out, x_of(pen, x), HEAD - 10, "", phrase("%d", x / INCH).text);
        draw_text(out, x_of(pen, x), bottom + 19, "", phrase("%d", x / INCH).text);
    }
    for (int y = 0; y <= pen->size.y; y += every) {
        draw_text(out, left - 19, y_of(pen, y) + 4, "", phrase("%d", y / INCH).text);
        draw_text(out, right + 19, y_of(pen, y) + 4, "", phrase("%d", y / INCH).text);
    }
    buffer_add(out, "</g>\n");
}

static void draw_graticule(const struct pen *pen)
{
    const int every = 2 * ticks_of(pen);
    buffer_add(pen->out, "<path stroke=\"" SEPIA "\" stroke-width=\".5\" opacity=\".3\" d=\"");
    for (int x = every; x < pen->size.x; x += every)
        DRAW(pen->out, "M$ $V$", x_of(pen, x), HEAD, pen->bottom);
    for (int y = every; y < pen->size.y; y += every)
        DRAW(pen->out, "M$ $H$", pen->left, y_of(pen, y), x_of(pen, pen->size.x));
    buffer_add(pen->out, "\"/>\n");
}

static void draw_compass(struct buffer *out, double x)
{
    DRAW(out,
         "<g transform=\"translate($ $)\" stroke=\"" INK "\" stroke-width=\".7\">"
         "<circle r=\"27\" fill=\"none\"/><circle r=\"24\" fill=\"none\" stroke-width=\"3\" "
         "stroke-dasharray=\".7 4.012\"/>",
         x, MIDDLE + 8);
    for (int i = 0; i < 8; i++) {
        const int length = i < 4 ? -26 : -42;
        DRAW(out,
             "<g transform=\"rotate($)\"><path d=\"M0 0V$L5-5z\"/><path d=\"M0 0V$L-5-5z\" "
             "fill=\"" PAPER "\"/></g>",
             90 * i + (i < 4 ? 45 : 0), length, length);
    }
    buffer_add(out, "</g>\n");
    draw_text(out, x, MIDDLE - 39, " font-size=\"15\" font-weight=\"bold\"", "N");
}

static void draw_scale(const struct pen *pen, double x)
{
    const int inches = round_inches(66 / pen->scale), parts = inches % 3 ? 4 : 6;
    const double length = inches * INCH * pen->scale, left = x - length / 2;
    draw_text(pen->out, x, MIDDLE - 10, " font-style=\"italic\"", "Scale of inches");
    DRAW(pen->out,
         "<path d=\"M$ $h$v6h$z\" fill=\"none\" stroke=\"" INK "\"/><path d=\"M$ $h$\" "
         "stroke=\"" INK "\" stroke-width=\"6\" stroke-dasharray=\"$\"/>\n",
         left, MIDDLE, length, -length, left, MIDDLE + 3, length - 1, length / parts);
    for (int i = 0; i <= 2; i++)
        draw_text(pen->out, left + i * length / 2, MIDDLE + 21, " font-size=\"11\"",
                  hundredths(i * inches * INCH / 2).text);
}

/* Breaks a text into lines, and draws them if it is given where. Returns how many there are. */
static int flow(struct buffer *out, double x, double y, double size, const char *text)
{
    int lines = 0;
    for (; *text; lines++) {
        const size_t length = fit_line(text, (int)((2 * CARTOUCHE - 50) / (0.5 * size)));
        if (out)
            draw_text(out, x, y + 1.2 * size * lines, "", phrase("%.*s", (int)length, text).text);
        text += length + (text[length] == ' ');
    }
    return lines;
}

static void draw_plaque(struct buffer *out, double x, int inset, double weight)
{
    const int half = CARTOUCHE - 12 - inset;
    DRAW(out,
         "<path d=\"M$ $H$a12 12 0 0 0 12 12V$a12 12 0 0 0-12 12H$a12 12 0 0 0-12-12V$"
         "a12 12 0 0 0 12-12z\" fill=\"#f9f1dc\" stroke=\"" INK "\" stroke-width=\"$\"/>\n",
         x - half, MIDDLE - 54 + inset, x + half, MIDDLE + 48 - inset, x - half,
         MIDDLE - 42 + inset, weight);
}

/* "Figures: British 67, Mahdi 124." */
static struct phrase strength_text(const json_t *map)
{
    struct phrase text = {""};
    size_t i, j;
    json_t *side, *unit;
    json_array_foreach (json_object_get(map, "sides"), i, side) {
        const char *name = text_of(side, "side");
        int figures = 0;
        json_array_foreach (json_object_get(map, "units"), j, unit)
            figures +=
                true_in(unit, "on_table") && says(unit, "side", name) ? int_in(unit, "figures") : 0;
        if (figures)
            phrase_add(&text, ", ", "%s%s%d", titled(name).text, *name ? " " : "", figures);
    }
    return *text.text ? phrase("Figures: %s.", text.text) : phrase("The field is empty.");
}

/* The battle's title as far as its first comma or colon, if that is short enough to head it. */
static struct phrase heading_of(const json_t *map)
{
    const char *battle = text_of(map, "battle");
    const int length = (int)strcspn(battle, ",:");
    return phrase("%.*s", length <= LONGEST_HEADING ? length : 0, battle);
}

static void draw_cartouche(struct buffer *out, const json_t *map, double x)
{
    const struct phrase heading = heading_of(map);
    struct phrase words = {""};
    if (*heading.text && !*text_of(map, "result"))
        words = phrase("%s.", text_of(map, "title"));
    phrase_add(&words, " ", "%s",
               *text_of(map, "result") ? text_of(map, "result") : strength_text(map).text);
    if (*text_of(map, "viewer"))
        phrase_add(&words, " ", "As known to %s.", titled(text_of(map, "viewer")).text);
    int size = 14;
    while (flow(NULL, 0, 0, size, words.text) * size > 40)
        size--;
    draw_plaque(out, x, 0, 2);
    draw_plaque(out, x, 5, 0.6);
    draw_text(out, x, MIDDLE - 18,
              " font-size=\"25\" letter-spacing=\"3\" font-variant=\"small-caps\"",
              *heading.text ? heading.text : text_of(map, "title"));
    DRAW(out,
         "<path d=\"M$ $h70m20 0h70m-86 0l6-3 6 3-6 3z\" stroke=\"" INK "\" stroke-width=\".7\"/>\n"
         "<g font-size=\"$\" font-style=\"italic\">\n",
         x - 80, MIDDLE - 7, size);
    flow(out, x, MIDDLE + 26 - 0.6 * size * (flow(NULL, 0, 0, size, words.text) - 1), size,
         words.text);
    buffer_add(out, "</g>\n");
}

/* All that the maps of one ground have in common. An inner image cuts the terrain off at the edge.
 */
static void draw_ground(const struct sheet *sheet, const json_t *map, int number)
{
    const struct pen *pen = &sheet->pen;
    const double wide = pen->size.x * pen->scale, deep = pen->size.y * pen->scale,
                 beside = fmin(sheet->width / 4 + CARTOUCHE / 2.0 - 8, CARTOUCHE + 160);
    DRAW(pen->out,
         "<g id=\"ground-$\"><svg x=\"$\" y=\"$\" width=\"$\" height=\"$\" viewBox=\"$ $ $ $\">\n",
         number, pen->left, HEAD, wide, deep, pen->left, HEAD, wide, deep);
    draw_terrain(pen, json_object_get(map, "terrain"));
    draw_graticule(pen);
    buffer_add(pen->out, "</svg>\n");
    draw_border(pen);
    buffer_add(pen->out, "<g text-anchor=\"middle\">\n");
    draw_compass(pen->out, sheet->width / 2 - beside);
    draw_scale(pen, sheet->width / 2 + beside);
    buffer_add(pen->out, "</g></g>\n");
}

/* Writes a reference's words, and returns where its sign goes, before them. */
static double add_reference(struct sheet *sheet, double sign, const char *text)
{
    const double width = sign + 7 + text_width(text, 13);
    if (sheet->x > SIDE && sheet->x + width > sheet->width - SIDE) {
        sheet->x = SIDE;
        sheet->y += ENTRY;
    }
    draw_text(sheet->pen.out, sheet->x + sign + 7, sheet->y + 14, "", text);
    sheet->x += width + 18;
    return sheet->x - width - 18;
}

static bool is_first_of_kind(const json_t *pieces, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (says(json_array_get(pieces, i), "kind", text_of(json_array_get(pieces, index), "kind")))
            return false;
    return true;
}

/* A band runs along the inside of each edge by which a side may escape. */
static void draw_ways_out(struct sheet *sheet, const json_t *map, const json_t *side)
{
    const struct pen *pen = &sheet->pen;
    const json_t *edges = json_object_get(side, "edges");
    const double inset = 5 * int_in(side, "number") - 2, left = pen->left + inset,
                 top = HEAD + inset, right = x_of(pen, pen->size.x) - inset,
                 bottom = pen->bottom - inset;
    if (!json_array_size(edges))
        return;
    const double x = add_reference(sheet, SWATCH_WIDTH,
                                   phrase("Way out: %s", titled(text_of(side, "side")).text).text);
    DRAW(pen->out, "<path d=\"M$ $h34", x, sheet->y + 10);
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const char edge = *text_at(edges, i);
        DRAW(pen->out, "M$ $L$ $", edge == 'e' ? right : left, edge == 's' ? bottom : top,
             edge == 'w' ? left : right, edge == 'n' ? top : bottom);
    }
    buffer_printf(pen->out, "\" stroke=\"%s\" stroke-width=\"5\" opacity=\".5\"/>\n",
                  colour_of(map, text_of(side, "side")));
}

static void draw_references(struct sheet *sheet, const json_t *map, const json_t *marked)
{
    struct buffer *out = sheet->pen.out;
    const json_t *pieces = json_object_get(map, "terrain");
    size_t i;
    json_t *each;
    json_array_foreach (json_object_get(map, "sides"), i, each) {
        const char *side = text_of(each, "side");
        const double x = add_reference(sheet, SWATCH_WIDTH, titled(*side ? side : "no side").text);
        DRAW(out, "<path d=\"M$ $h12l5-6 5 6h12v10h-34z\"", x, sheet->y + 6);
        buffer_printf(out, " fill=\"%s\"/>\n", colour_of(map, side));
    }
    json_array_foreach (json_object_get(map, "sides"), i, each)
        draw_ways_out(sheet, map, each);
    if (shows_horse(map)) {
        const double x = add_reference(sheet, 20, "Mounted");
        DRAW(out, "<use href=\"#horse\" x=\"$\" y=\"$\" stroke=\"" INK "\"/>\n", x + 10,
             sheet->y + 10);
    }
    if (json_array_size(json_object_get(map, "objectives"))) {
        const double x = add_reference(sheet, 18, "Objective");
        DRAW(out, "<use href=\"#star\" x=\"$\" y=\"$\" fill=\"" GOLD "\" stroke=\"" SEPIA "\"/>\n",
             x + 9, sheet->y + 10);
    }
    json_array_foreach (pieces, i, each) {
        if (look_of(each) == LOOK_BARE || !is_first_of_kind(pieces, i))
            continue;
        const double x =
            add_reference(sheet, SWATCH_WIDTH, titled(spaced(text_of(each, "kind")).text).text);
        draw_swatch(out, x, sheet->y, each);
    }
    json_array_foreach (marked, i, each) {
        const double sign = text_width(text_of(each, "mark"), 14),
                     x = add_reference(sheet, sign, titled(text_of(each, "name")).text);
        draw_text(
            out, x, sheet->y + 14,
            phrase(" font-weight=\"bold\" fill=\"%s\"", colour_of(map, text_of(each, "side"))).text,
            text_of(each, "mark"));
    }
}

static void draw_paper(struct buffer *out, const json_t *map, double width, double height)
{
    DRAW(out,
         "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"$\" height=\"$\" "
         "viewBox=\"0 0 $ $\" font-family=\"Georgia,'Times New Roman',serif\" font-size=\"13\" "
         "fill=\"" INK "\">\n<title>",
         width, height, width, height);
    write_escaped(out, text_of(map, "title"));
    DRAW(out,
         "</title>\n<path d=\"M0 0H$V$H0z\" fill=\"" PAPER "\"/><g fill=\"none\" stroke=\"" INK
         "\">"
         "<path d=\"M9 9H$V$H9z\" stroke-width=\"2.5\"/><path d=\"M14 14H$V$H14z\" "
         "stroke-width=\".6\"/></g>\n",
         width, height, width - 9, height - 9, width - 14, height - 14);
}

void draw_map(struct route_grid *grid, const json_t *map, struct buffer *out)
{
    struct buffer body = {0};
    struct sheet sheet = sheet_for(map, &body);
    json_t *marked = json_array();
    if (!grid->last)
        buffer_printf(&body, "<defs>\n%s%s</defs>\n", terrain_marks, unit_marks);
    if (json_object_get(map, "terrain"))
        draw_ground(&sheet, map, ++grid->grounds);
    else
        buffer_printf(&body, "<use href=\"#ground-%d\"/>\n", grid->grounds);
    draw_units(&sheet.pen, map, grid->last);
    draw_labels(&sheet.pen, map, marked);
    buffer_add(&body, "<g text-anchor=\"middle\">\n");
    draw_cartouche(&body, map, sheet.width / 2);
    buffer_add(&body, "</g>\n");
    draw_references(&sheet, map, marked);
    draw_paper(out, map, sheet.width, ceil(sheet.y) + ENTRY + 20);
    buffer_printf(out, "%s</svg>\n", buffer_text(&body));
    out->failed |= body.failed;
    buffer_free(&body);
    json_decref(marked);
    grid->last = map;
}
