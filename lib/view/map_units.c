/* Units, wrecks and objectives in a map's picture. Each is drawn about its centre, facing up. */
#include "game/victory.h"
#include "view/chart.h"
#include "view/pen.h"
#include <math.h>

#define MOST_DOTS 60
#define PALE "stroke=\"" PAPER "\""

/* Guns, machines and the badge of horse are drawn in a square of 20. */
const char unit_marks[] =
    "<g id=\"gun\" fill=\"none\"><path d=\"M0-9V8M-5 2H5M-5-2V6M5-2V6\" " PALE
    " stroke-width=\"5\" stroke-linecap=\"square\"/><path d=\"M0-9V4\" stroke-width=\"3\"/>"
    "<path d=\"M0 4V9M-5 2H5M-5-2V6M5-2V6\" stroke-width=\"1.8\"/></g>\n"
    "<g id=\"tracked\"><path d=\"M-5 8V-6L0-10 5-6V8z\"/><path d=\"M-8-8V10M8-8V10\" "
    "stroke-width=\"4\" stroke-dasharray=\"2.2 .7\"/><circle cy=\"1\" r=\"3\" " PALE "/>"
    "<path d=\"M0-2V-7\" " PALE "/></g>\n"
    "<g id=\"walker\"><path d=\"M0 0L-6-3-9-8M0 0L6-3 9-8M0 0L1 6 0 10\" fill=\"none\" "
    "stroke-width=\"1.6\"/><circle r=\"5\"/><circle r=\"2.6\" " PALE "/></g>\n"
    "<g id=\"air\"><ellipse rx=\"4.5\" ry=\"10\"/><path d=\"M0 3L7 10H-7zM-9-1H9\"/>"
    "<path d=\"M0-8V7\" " PALE "/></g>\n"
    "<g id=\"horse\"><circle r=\"10\" fill=\"" PAPER "\"/><path stroke=\"none\" d=\"M-4 7Q-4 3-.5 0"
    "L-3 .3-5.5 2.3-7.5 0-3-5.3-2.5-8.3-.5-6Q7-5 5.5 7z\"/></g>\n"
    "<path id=\"flag\" d=\"M0 0V-19L11-15 0-11\" stroke-width=\"1.4\"/>\n"
    "<path id=\"star\" d=\"M0-9L2.2-3 8.6-2.8 3.5 1.1 5.3 7.3 0 3.7-5.3 7.3-3.5 "
    "1.1-8.6-2.8-2.2-3z\"/>\n";

static void draw_mark(struct buffer *out, const char *name, double x, double y, double size)
{
    buffer_printf(out, "<use href=\"#%s\"", name);
    DRAW(out, " transform=\"translate($ $) scale(", x, y);
    buffer_printf(out, "%s)\"/>", decimal(size / 20, 2).text);
}

static void draw_box(struct buffer *out, double w, double d, const char *attributes)
{
    DRAW(out, "<path d=\"M$ $H$V$H$z\"", -w, -d, w, d, -w);
    buffer_printf(out, "%s/>", attributes);
}

/* Open order is staggered ranks, or one behind its guns. The disorganized are in no order. */
static void draw_dots(const struct pen *pen, const json_t *unit, double w, double d)
{
    const int dots = clamp(int_in(unit, "figures"), 1, MOST_DOTS);
    const bool open = says(unit, "formation", "open");
    const int rows = max_int(2, (int)lround(d / (0.75 * INCH * pen->scale)));
    const int files = open ? dots : max_int(1, (int)lround(sqrt(dots * w / d))),
              ranks = divide_up(dots, files);
    DRAW(pen->out, "<path stroke-linecap=\"round\" stroke-width=\"$\" d=\"",
         fmax(2.6, 0.55 * INCH * pen->scale));
    for (int i = 0; i < dots; i++) {
        const int rank = i / files;
        const double across = (i % files + 0.5 + (open ? 0 : 0.7 * jitter(i, 1))) / files,
                     loose = int_in(unit, "guns") ? 0.8 : (0.5 + i % rows * 0.9) / rows,
                     back = open ? loose : (rank + 0.5 + 0.7 * jitter(i, 2)) / ranks;
        DRAW(pen->out, "M$ $h0", w * (2 * across - 1), dots > 1 ? d * (2 * back - 1) : 0);
    }
    buffer_add(pen->out, "\"/>");
}

/* Horse are halved on the diagonal, a column shows its ranks, and a mass is stippled. */
static void draw_block(struct buffer *out, const json_t *unit, double w, double d, double inch)
{
    draw_box(out, w, d, "");
    if (true_in(unit, "mounted")) {
        DRAW(out, "<path d=\"M$ $H$V$z\" fill=\"" PAPER "\"/>", -w, d, w, -d);
    } else if (!says(unit, "formation", "line")) {
        const int ranks = (int)lround(2 * d / inch);
        const bool mass = says(unit, "formation", "mass");
        buffer_add(out, mass ? "<path stroke-dasharray=\"1.5 3\" " : "<path ");
        buffer_add(out, PALE " d=\"");
        for (int i = 1; i < ranks; i++)
            DRAW(out, "M$ $H$", 2 - w, d * (2.0 * i / ranks - 1), w - 2);
        buffer_add(out, "\"/>");
    }
}

static void draw_troops(const struct pen *pen, const json_t *unit, double w, double d)
{
    struct buffer *out = pen->out;
    const double inch = INCH * pen->scale, rank = fmin(inch, fmin(w, d) / 2);
    const int guns = int_in(unit, "guns");
    const bool square = says(unit, "formation", "square");
    if (square) {
        DRAW(out,
             "<path d=\"M$ $H$V$H$z\" fill=\"" PAPER "\" fill-opacity=\".6\" stroke-width=\"$\"/>",
             rank / 2 - w, rank / 2 - d, w - rank / 2, d - rank / 2, rank / 2 - w, rank);
    } else if (says(unit, "formation", "open") || says(unit, "formation", "disorganized")) {
        draw_box(out, w, d,
                 " fill=\"" PAPER
                 "\" fill-opacity=\".8\" stroke-width=\".4\" stroke-opacity=\".5\"");
        draw_dots(pen, unit, w, d);
    } else {
        draw_block(out, unit, w, d, inch);
        DRAW(out, "<path d=\"M$ $H$\" stroke=\"" GOLD "\" stroke-width=\"$\"/>", -w, inch / 8 - d,
             w, inch / 4);
    }
    for (int i = 0; i < guns; i++)
        draw_mark(out, "gun", w * ((2.0 * i + 1) / guns - 1), 0.8 * inch - d + (square ? rank : 0),
                  2 * inch);
}

static void begin_at(const struct pen *pen, const struct box *box, const char *colour,
                     const char *attributes)
{
    DRAW(pen->out, "<g transform=\"translate($ $) rotate($)\"", x_of(pen, box->centre.x),
         y_of(pen, box->centre.y), box->facing);
    buffer_printf(pen->out, " fill=\"%s\" stroke=\"%s\"%s>", colour, colour, attributes);
}

/* The beaten are faded. A broken line goes round the hidden, and is all there is of a reserve. */
static void draw_unit(const struct pen *pen, const json_t *unit, const char *colour)
{
    struct buffer *out = pen->out;
    const struct box box = box_in(unit);
    const double w = box.half_width * pen->scale, d = box.half_depth * pen->scale,
                 nose = fmax(3, fmin(6, INCH * pen->scale / 2.5));
    const bool beaten = says(unit, "confidence", "broken") || says(unit, "confidence", "routed");
    begin_at(pen, &box, colour, beaten ? " opacity=\".5\"" : "");
    buffer_add(out, "<title>");
    write_escaped(
        out, phrase("%s: %s", titled(text_of(unit, "name")).text, text_of(unit, "state")).text);
    buffer_add(out, "</title>");
    if (true_in(unit, "on_table") && json_object_get(unit, "mobility"))
        draw_mark(out, text_of(unit, "mobility"), 0, 0, 2 * w);
    else if (true_in(unit, "on_table"))
        draw_troops(pen, unit, w, d);
    if (true_in(unit, "hidden") || !true_in(unit, "on_table"))
        draw_box(out, w + 1, d + 1, " fill=\"none\" stroke-dasharray=\"4 3\"");
    if (true_in(unit, "commander") && int_in(unit, "figures") == 1 && true_in(unit, "on_table"))
        DRAW(out, "<use href=\"#flag\" y=\"$\" transform=\"rotate($)\"/>",
             true_in(unit, "mounted") ? -6 : 0, -box.facing);
    else
        DRAW(out, "<path d=\"M$ $L0 $L$ $z\" stroke=\"none\"/>", -nose, -d, -d - 1.3 * nose, nose,
             -d);
    if (true_in(unit, "mounted"))
        DRAW(out, "<use href=\"#horse\" transform=\"rotate($)\"/>", -box.facing);
    buffer_add(out, "</g>\n");
}

static void draw_trail(const struct pen *pen, const json_t *unit, const json_t *earlier,
                       const char *colour)
{
    size_t i;
    json_t *then;
    json_array_foreach (json_object_get(earlier, "units"), i, then) {
        if (!says(then, "name", text_of(unit, "name")) || !json_object_get(then, "x") ||
            distance_between(point_in(then), point_in(unit)) < INCH)
            continue;
        const struct point from = point_in(then), to = point_in(unit);
        DRAW(pen->out, "<path d=\"M$ $L$ $\"", x_of(pen, from.x), y_of(pen, from.y),
             x_of(pen, to.x), y_of(pen, to.y));
        buffer_printf(pen->out, " stroke=\"%s\"/>\n", colour);
    }
}

static void draw_wreck(const struct pen *pen, const json_t *wreck)
{
    const struct box box = box_in(wreck);
    const bool guns = says(wreck, "kind", "guns");
    const double w = (guns ? INCH : box.half_width) * pen->scale;
    begin_at(pen, &box, "#8d8474", "");
    if (guns)
        draw_mark(pen->out, "gun", 0, 0, 2 * w);
    else
        draw_box(pen->out, 0.7 * w, 0.7 * w, " fill-opacity=\".5\"");
    DRAW(pen->out, "<path d=\"M$ $L$ $M$ $L$ $\" stroke=\"" INK "\"/></g>\n", -w, -w, w, w, -w, w,
         w, -w);
}

/* Its star is in the colour of the side that holds it, and its ring is how near they must be. */
static void draw_objective(const struct pen *pen, const json_t *map, const json_t *objective)
{
    const char *holder = text_of(objective, "held_by");
    begin_at(pen, &(struct box){point_in(objective)}, *holder ? colour_of(map, holder) : SEPIA, "");
    DRAW(pen->out,
         "<circle r=\"$\" fill=\"none\" stroke-width=\".7\" stroke-dasharray=\"8 3 1 3\" "
         "opacity=\".6\"/>",
         HELD_WITHIN * pen->scale);
    buffer_printf(pen->out, "<circle r=\"10\" fill=\"" PAPER "\"/><use href=\"#star\"%s/></g>\n",
                  *holder ? "" : " fill=\"" GOLD "\"");
}

void draw_units(const struct pen *pen, const json_t *map, const json_t *earlier)
{
    const json_t *units = json_object_get(map, "units");
    size_t i;
    json_t *each;
    buffer_add(pen->out,
               "<g fill=\"none\" stroke-width=\"3\" stroke-dasharray=\"7 4\" opacity=\".5\">\n");
    json_array_foreach (units, i, each)
        if (true_in(each, "on_table"))
            draw_trail(pen, each, earlier, colour_of(map, text_of(each, "side")));
    buffer_add(pen->out, "</g>\n");

    json_array_foreach (json_object_get(map, "wrecks"), i, each)
        draw_wreck(pen, each);
    json_array_foreach (units, i, each)
        if (json_object_get(each, "x"))
            draw_unit(pen, each, colour_of(map, text_of(each, "side")));
    json_array_foreach (json_object_get(map, "objectives"), i, each)
        draw_objective(pen, map, each);
}
