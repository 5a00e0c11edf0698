/* What the parts of a map's picture draw with. Its own lengths are in pixels. */
#ifndef VIEW_PEN_H
#define VIEW_PEN_H

#include "view/map.h"
#include "view/side_colours.h"

#define PAPER "#f3e8cc"
#define INK "#2b2118"
#define GOLD "#e9b93c"
#define SEPIA "#6b4a2b"

struct pen {
    struct buffer *out;
    struct point size;   /* of the table */
    double scale;        /* pixels to a hundredth of an inch */
    double left, bottom; /* where the table's south-west corner lies */
};

static inline double x_of(const struct pen *pen, double x)
{
    return pen->left + x * pen->scale;
}

static inline double y_of(const struct pen *pen, double y)
{
    return pen->bottom - y * pen->scale;
}

/* Ground that runs off the table neither slopes nor curves at its edge. */
static inline bool is_inland(const struct pen *pen, struct point point)
{
    return point.x > SLACK && point.y > SLACK && point.x < pen->size.x - SLACK &&
           point.y < pen->size.y - SLACK;
}

/* Writes the text with the next number, to a tenth, in place of each $. */
void draw_numbers(struct buffer *out, const char *text, const double *numbers, int count);
#define DRAW(out, text, ...)                               \
    draw_numbers(out, text, (const double[]){__VA_ARGS__}, \
                 (int)(sizeof((const double[]){__VA_ARGS__}) / sizeof(double)))

/* The text is escaped. The attributes are not, and begin with a space if there are any. */
void draw_text(struct buffer *out, double x, double y, const char *attributes, const char *text);

/* About the most that it needs in a serif face. */
double text_width(const char *text, double size);

/* From -0.5 to 0.5, and always the same for the same two numbers. */
double jitter(int a, int b);

/* Each of these draws some part of a map. Terrain and units use marks that are defined once for a
 * whole page. */
extern const char terrain_marks[], unit_marks[];
void draw_terrain(const struct pen *pen, const json_t *pieces);
bool has_hachures(enum terrain_look look);
void draw_hachures(const struct pen *pen, const struct piece *piece, enum terrain_look look,
                   double spread);
/* A piece's look in a small oblong, whose top left corner is given. */
void draw_swatch(struct buffer *out, double x, double y, const json_t *piece);
#define SWATCH_WIDTH 34
#define SWATCH_HEIGHT 20
/* With an earlier map, it shows how each has moved since. */
void draw_units(const struct pen *pen, const json_t *map, const json_t *earlier);
/* Adds to `marked` each unit that had room only for its mark. */
void draw_labels(const struct pen *pen, const json_t *map, json_t *marked);

#endif
