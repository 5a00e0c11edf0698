/* One piece of terrain: its outline, what it holds, and where a line crosses it. */
#ifndef TABLE_PIECE_H
#define TABLE_PIECE_H

#include "base/asserts.h"
#include "rules/play.h"
#include "rules/unit.h"
#include "table/geometry.h"

#define MAX_POINTS 64
#define LEAST_STRIP (INCH / 10)

/* A label is a name at one point of the map. It holds no ground, and no rule sees it. */
enum outline { CIRCLE, RECTANGLE, POLYGON, OPEN_LINE, LABEL };
ASSERT_FROM_ZERO(CIRCLE, RECTANGLE, POLYGON, OPEN_LINE, LABEL);
extern const char *const outline_names[];

struct piece {
    int terrain; /* its place in the rulebook */
    int outline;
    int radius; /* of a circle, whose one point is its centre */
    int points; /* a rectangle has all four, from its south-west corner */
    struct point point[MAX_POINTS];
    int width;            /* of a strip, which is a polygon made about a line; otherwise 0 */
    char name[NAME_SIZE]; /* of a label */
};

/* Gives a piece the four corners that two opposite ones make. */
void make_rectangle(struct piece *piece, struct point a, struct point b);

/* Makes a strip of a line that has a width. Returns what prevents that, as outline_fault does. */
const char *make_strip(struct piece *piece);
/* The line that a strip was made about, or any other piece as it is. */
struct piece piece_as_given(const struct piece *piece);

/* What is wrong with its outline, as the end of "That polygon ..."; or NULL. */
const char *outline_fault(const struct piece *piece);

struct bounds piece_bounds(const struct piece *piece);

enum hold { OUTSIDE, ON_EDGE, INSIDE };
enum hold hold_of(const struct piece *piece, struct point point);

/* Whether a box that was at `before` has been pushed further through any part of the outline. */
bool pushes_through(const struct piece *piece, const struct box *before, const struct box *box);

/* How far along the ray's whole line each crossing of the outline is, in order. For an area they
 * pair off as a way in and a way out. Returns how many. */
int crossings_of(const struct piece *piece, const struct ray *ray, int at[MAX_POINTS]);

#endif
