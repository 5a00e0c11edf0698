/* The ground in a map's picture: washes of colour, then hills, then marks, and last the walls. */
#include "view/pen.h"
#include <math.h>

/* Beyond these, marks and hachures are spread out, so that no ground makes a large file. */
#define MOST_MARKS 1500
#define MOST_SLOPE 9000 /* pixels of outline */

#define WASH(fill, stroke, more) "fill=\"" fill "\" stroke=\"" stroke "\"" more
#define DOTTED " stroke-dasharray=\"1 3\""
#define BLUE "#2f5d8a"
#define GREEN "#44562c"

const char terrain_marks[] =
    "<g id=\"tree\" stroke=\"" GREEN "\" stroke-width=\".8\"><path d=\"M0 3v4h4\" fill=\"none\"/>"
    "<path d=\"M-3 3a3 3 0 0 1-1-5.5a4 4 0 0 1 8 0a3 3 0 0 1-1 5.5z\" fill=\"#a9b97c\"/>"
    "<path d=\"M1 1.5q2.5 0 2.5-3\" fill=\"none\"/></g>\n"
    "<path id=\"tuft\" d=\"M-1.5 2l-2.5-3M0 2v-5M1.5 2l2.5-3\" stroke=\"#66703a\"/>\n"
    "<path id=\"thorn\" d=\"M-4 2a2.2 2.2 0 0 1 1-4a3 3 0 0 1 5.5 0a2.2 2.2 0 0 1 1.5 4z\" "
    "fill=\"#bcc283\" stroke=\"" GREEN "\" stroke-width=\".7\"/>\n"
    "<path id=\"reed\" d=\"M-6 2h12M-3 4h6M-2 1l-1-3M0 1v-5M2 1l1-3\" stroke=\"" BLUE "\" "
    "stroke-width=\".7\"/>\n"
    "<path id=\"rock\" d=\"M-5 3l1-4 3-2 3 2 1 4zM2 0l2-1 2 4h-3M0-1l1 3\" fill=\"#cbbfa6\" "
    "stroke=\"#4d4336\" stroke-width=\".8\"/>\n"
    "<path id=\"stones\" d=\"M-4 1l2-2 2 2M3-2h.5M3 3h1\" stroke=\"" SEPIA "\"/>\n"
    "<path id=\"furrow\" d=\"M-4 2l8-4\" stroke=\"#94823e\" stroke-width=\".8\"/>\n"
    "<path id=\"wave\" d=\"M-6 0q1.5-2 3 0t3 0t3 0t3 0\" stroke=\"" BLUE "\" "
    "stroke-width=\".6\"/>\n"
    "<path id=\"sand\" d=\"M-2 0h.1M2 2h.1M1-2h.1\" stroke=\"" SEPIA "\" stroke-width=\"1.1\"/>\n"
    "<path id=\"cross\" d=\"M-3-3l6 6m0-6l-6 6\" stroke=\"" INK "\" stroke-width=\".8\"/>\n";

static const struct style {
    const char *wash, *mark; /* either may be NULL */
    double gap, stray;       /* between its marks, and the share of that by which each wanders */
} styles[LOOK_COUNT] = {
    [LOOK_BARE] = {WASH(PAPER, "none", "")},
    [LOOK_ROAD] = {WASH("#e6c88f", SEPIA, " stroke-dasharray=\"7 3\"")},
    [LOOK_SCRUB] = {WASH("#e2e0b0", "#66703a", DOTTED), "tuft", 16, 0.5},
    [LOOK_SLOPE] = {WASH("#eddcb4", "none", "")},
    [LOOK_STEEP] = {WASH("#e2cb9c", "none", "")},
    [LOOK_FIELD] = {WASH("#ebdf9f", "#94823e", ""), "furrow", 10, 0},
    [LOOK_ROUGH] = {WASH("#e7d6ae", SEPIA, DOTTED), "stones", 15, 0.6},
    [LOOK_FORD] = {WASH("#d9e2d6", BLUE, " stroke-dasharray=\"3 3\""), "sand", 10, 0.3},
    [LOOK_WOODS] = {WASH("#d0d6a2", GREEN, DOTTED), "tree", 17, 0.45},
    [LOOK_SWAMP] = {WASH("#d4dfc6", BLUE, DOTTED), "reed", 17, 0.3},
    [LOOK_BOULDERS] = {WASH("#e0d5bb", "#4d4336", DOTTED), "rock", 16, 0.5},
    [LOOK_WATER] = {WASH("#a8c4d6", BLUE, " stroke-width=\"1.3\""), "wave", 20, 0.4},
    [LOOK_RIVERBED] = {WASH("#ecd9a4", SEPIA, ""), "sand", 12, 0.6},
    [LOOK_RAVINE] = {WASH("#d3b98b", SEPIA, "")},
    [LOOK_BUILDING] = {WASH("#c99a7c", INK, " stroke-width=\"2.2\" stroke-linejoin=\"miter\"")},
    [LOOK_BUSH] = {WASH("#d9dba6", GREEN, DOTTED), "thorn", 15, 0.55},
    [LOOK_HILL] = {WASH("#b98a45", "none", " fill-opacity=\".16\"")},
    [LOOK_WALL] = {"stroke=\"" INK "\" stroke-width=\"4.5\" stroke-linecap=\"square\"",
                   "stroke=\"#d8cdb4\" stroke-width=\"2.4\" stroke-dasharray=\"6 1.5\" "
                   "stroke-linecap=\"butt\""},
    [LOOK_HEDGE] = {"stroke=\"" GREEN "\" stroke-width=\"7\" stroke-dasharray=\"0 5.5\"",
                    "stroke=\"#a9b97c\" stroke-width=\"5\" stroke-dasharray=\"0 5.5\""},
    [LOOK_BARRED] = {WASH("#cfc3ae", INK, ""), "cross", 11, 0},
    [LOOK_OTHER] = {WASH("#e9dcc6", SEPIA, " stroke-dasharray=\"4 3\""), "sand", 18, 0}};

struct patch {
    struct piece piece;
    struct bounds bounds;
    enum terrain_look look;
    bool wall;
};

static void draw_outline(const struct pen *pen, const struct piece *piece, const char *attributes)
{
    const struct point *point = piece->point;
    if (piece->outline == CIRCLE) {
        DRAW(pen->out, "<circle cx=\"$\" cy=\"$\" r=\"$", x_of(pen, point->x), y_of(pen, point->y),
             piece->radius * pen->scale);
    } else {
        for (int i = 0; i < piece->points; i++)
            DRAW(pen->out, i ? " $ $" : "<path d=\"M$ $", x_of(pen, point[i].x),
                 y_of(pen, point[i].y));
        buffer_add(pen->out, piece->outline == OPEN_LINE ? "" : "z");
    }
    buffer_printf(pen->out, "\" %s/>\n", attributes);
}

static bool holds(const struct patch *patch, struct point point)
{
    return bounds_meet(&patch->bounds, &(struct bounds){point, point}) &&
           hold_of(&patch->piece, point) != OUTSIDE;
}

/* Well within its own piece, and under no later one. */
static bool shows_at(const struct patch *patch, const struct patch *end, struct point point,
                     int margin)
{
    for (int facing = 0; facing < 360; facing += 90)
        if (!holds(patch, point_on(&(struct ray){point, way_of(facing)}, margin)))
            return false;
    while (++patch < end)
        if (patch->look != LOOK_HILL && !patch->wall && holds(patch, point))
            return false;
    return true;
}

/* In staggered rows about its middle, and from the north, so that near trees stand before far. */
static void scatter(const struct pen *pen, const struct patch *patch, const struct patch *end,
                    double spread)
{
    const struct style *style = &styles[patch->look];
    const struct point low = patch->bounds.low, high = patch->bounds.high;
    const double gap = style->gap * spread / pen->scale, rise = 0.8 * gap;
    const int columns = (int)((high.x - low.x) / gap / 2) + 1,
              rows = (int)((high.y - low.y) / rise / 2);
    for (int row = rows; row >= -rows; row--) {
        for (int column = -columns; column <= columns; column++) {
            const double stray = column || row ? style->stray : 0;
            const struct point point = {
                (low.x + high.x) / 2 +
                    (int)(gap * (column + row % 2 / 2.0 + stray * jitter(column + low.x, row))),
                (low.y + high.y) / 2 + (int)(rise * (row + stray * jitter(row + low.y, column)))};
            if (shows_at(patch, end, point, (int)(4 / pen->scale)))
                buffer_printf(pen->out, "<use href=\"#%s\" x=\"%ld\" y=\"%ld\"/>", style->mark,
                              lround(x_of(pen, point.x)), lround(y_of(pen, point.y)));
        }
    }
    buffer_add(pen->out, "\n");
}

static void draw_patches(const struct pen *pen, const struct patch *first, const struct patch *end)
{
    double marks = 0, slope = 0;
    for (const struct patch *patch = first; patch < end; patch++) {
        const double wide = (patch->bounds.high.x - patch->bounds.low.x) * pen->scale,
                     deep = (patch->bounds.high.y - patch->bounds.low.y) * pen->scale,
                     gap = styles[patch->look].gap;
        marks += gap ? wide * deep / (gap * gap) : 0;
        slope += has_hachures(patch->look) ? perimeter_of(&patch->piece) * pen->scale : 0;
    }
    const double spread = sqrt(fmax(1, marks / MOST_MARKS)), thinning = fmax(1, slope / MOST_SLOPE);
    buffer_add(pen->out, "<g fill=\"none\" stroke-width=\".9\" stroke-linecap=\"round\" "
                         "stroke-linejoin=\"round\">\n");
    for (int pass = 0; pass < 4; pass++) {
        for (const struct patch *patch = first; patch < end; patch++) {
            const struct style *style = &styles[patch->look];
            if (pass ==
                (patch->wall || patch->look == LOOK_BUILDING ? 3 : patch->look == LOOK_HILL)) {
                draw_outline(pen, &patch->piece, style->wash);
                draw_hachures(pen, &patch->piece, patch->look, thinning);
            }
            if (pass == 2 && style->gap)
                scatter(pen, patch, end, spread);
            if (pass == 3 && patch->wall)
                draw_outline(pen, &patch->piece, style->mark);
        }
    }
    buffer_add(pen->out, "</g>\n");
}

static bool is_wild(enum terrain_look look)
{
    return BIT(look) & (BIT(LOOK_HILL) | BIT(LOOK_WOODS) | BIT(LOOK_SCRUB) | BIT(LOOK_ROUGH) |
                        BIT(LOOK_SWAMP) | BIT(LOOK_BOULDERS) | BIT(LOOK_BUSH));
}

/* Takes a little off each corner that is not at the table's edge, if there are points to spare. */
static void round_corners(const struct pen *pen, struct piece *piece, int most)
{
    const struct piece old = *piece;
    if (old.outline == CIRCLE || 2 * old.points > MAX_POINTS)
        return;
    piece->outline = POLYGON;
    piece->points = 0;
    for (int i = 0; i < old.points; i++) {
        for (int way = -1; way <= 1; way += 2) {
            const struct ray side =
                ray_between(old.point[i], old.point[(i + way + old.points) % old.points]);
            piece->point[piece->points++] =
                point_on(&side, is_inland(pen, side.from) ? min_int(most, side.length / 4) : 0);
        }
    }
}

/* A strip that ends at the table's edge runs on beyond it, so that no corner shows. */
static void run_off(const struct pen *pen, struct piece *strip)
{
    const struct piece line = piece_as_given(strip);
    for (int end = 0; end < line.points; end += line.points - 1) {
        const struct point way = ray_between(line.point[end ? end - 1 : 1], line.point[end]).way;
        struct point *corner[] = {&strip->point[end], &strip->point[strip->points - 1 - end]};
        for (int i = 0; i < 2 && !is_inland(pen, line.point[end]); i++)
            *corner[i] = point_on(&(struct ray){*corner[i], way}, 2 * strip->width);
    }
}

void draw_terrain(const struct pen *pen, const json_t *pieces)
{
    const size_t count = json_array_size(pieces);
    struct patch *patch = calloc(count + 1, sizeof *patch);
    pen->out->failed |= !patch;
    if (!patch)
        return;
    for (size_t i = 0; i < count; i++) {
        patch[i].piece = piece_in(json_array_get(pieces, i));
        if (patch[i].piece.width)
            run_off(pen, &patch[i].piece);
        patch[i].bounds = piece_bounds(&patch[i].piece);
        patch[i].look = look_of(json_array_get(pieces, i));
        patch[i].wall = is_wall(json_array_get(pieces, i));
        for (int cut = 3 * INCH / 2; is_wild(patch[i].look) && cut > INCH / 4; cut /= 2)
            round_corners(pen, &patch[i].piece, cut);
    }
    draw_patches(pen, patch, patch + count);
    free(patch);
}

void draw_swatch(struct buffer *out, double x, double y, const json_t *piece)
{
    const struct pen pen = {out, {LONGEST_EDGE, LONGEST_EDGE}, 0.1, x - 1, y + SWATCH_HEIGHT + 1};
    const struct point low = {10, 10}, high = {10 + 10 * SWATCH_WIDTH, 10 + 10 * SWATCH_HEIGHT};
    struct patch patch = {.piece.outline = RECTANGLE,
                          .bounds = {low, high},
                          .look = look_of(piece),
                          .wall = is_wall(piece)};
    if (patch.wall)
        patch.piece = (struct piece){.outline = OPEN_LINE,
                                     .points = 2,
                                     .point = {{low.x, high.y / 2}, {high.x, high.y / 2}}};
    else
        make_rectangle(&patch.piece, low, high);
    draw_patches(&pen, &patch, &patch + 1);
}
