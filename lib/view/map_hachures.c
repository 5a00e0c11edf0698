/* Slopes and banks, as rings of short strokes that run in from a piece's edge. */
#include "view/pen.h"
#include <math.h>

#define CIRCLE_POINTS 60
#define SHORTEST_STROKE 5 /* a narrow slope has fewer rings rather than shorter strokes */

static const struct slope {
    int rings;
    double pixels, share; /* of its girth; the lesser is how far in they go */
    double gap, weight, gain;
} slopes[LOOK_COUNT] = {[LOOK_HILL] = {3, 46, 0.66, 4, 0.6, 0.3},
                        [LOOK_SLOPE] = {1, 16, 0.45, 7, 0.5, 0},
                        [LOOK_STEEP] = {2, 26, 0.6, 3, 0.8, 0.5},
                        [LOOK_RIVERBED] = {1, 4, 0.2, 5, 0.7, 0},
                        [LOOK_RAVINE] = {2, 14, 0.42, 3, 1.4, -0.8}};

/* An outline that goes anticlockwise if `turn` is 1, and clockwise if it is -1. */
struct rim {
    struct piece piece;
    int start[MAX_POINTS + 1]; /* how far round each point is */
    int length, turn;
};

static struct rim rim_of(const struct piece *piece)
{
    struct rim rim = {*piece};
    struct point *point = rim.piece.point;
    if (piece->outline == CIRCLE)
        rim.piece.points = CIRCLE_POINTS;
    for (int i = 0; piece->outline == CIRCLE && i < CIRCLE_POINTS; i++)
        point[i] = point_on(&(struct ray){piece->point[0], way_of(360 * i / CIRCLE_POINTS)},
                            piece->radius);
    for (int i = 0; i < rim.piece.points; i++)
        rim.length = rim.start[i + 1] =
            rim.start[i] + distance_between(point[i], point[(i + 1) % rim.piece.points]);
    rim.turn = twice_area_of(&rim.piece) < 0 ? -1 : 1;
    return rim;
}

static struct point point_round(const struct rim *rim, int distance)
{
    int i = 0;
    distance = (distance % rim->length + rim->length) % rim->length;
    while (rim->start[i + 1] <= distance)
        i++;
    const struct ray side =
        ray_between(rim->piece.point[i], rim->piece.point[(i + 1) % rim->piece.points]);
    return point_on(&side, distance - rim->start[i]);
}

/* Square to a chord, so that the strokes fan round a corner. */
static struct ray inward_at(const struct rim *rim, int distance, int reach)
{
    const struct point way =
        ray_between(point_round(rim, distance - reach), point_round(rim, distance + reach)).way;
    return (struct ray){point_round(rim, distance), {-way.y * rim->turn, way.x * rim->turn}};
}

bool has_hachures(enum terrain_look look)
{
    return slopes[look].rings;
}

void draw_hachures(const struct pen *pen, const struct piece *piece, enum terrain_look look,
                   double spread)
{
    const struct slope *slope = &slopes[look];
    if (!slope->rings)
        return;
    const struct rim rim = rim_of(piece);
    const double depth = fmin(slope->pixels / pen->scale, slope->share * girth_of(piece));
    const int rings = clamp((int)(depth * pen->scale / SHORTEST_STROKE), 1, slope->rings);
    const double band = depth / rings;
    for (int ring = 0; rim.length > 0 && ring < rings; ring++) {
        const double crowding = look == LOOK_HILL ? 1 - ring * band / girth_of(piece) : 1;
        const int strokes = (int)(rim.length * pen->scale * crowding / (slope->gap * spread));
        buffer_printf(pen->out, "<path stroke=\"" SEPIA "\" stroke-width=\"%s\" d=\"",
                      decimal(slope->weight + ring * slope->gain, 2).text);
        for (int i = 0; i < strokes; i++) {
            const struct ray ray =
                inward_at(&rim, (int)((i + ring / 3.0) * rim.length / strokes), 1 + (int)depth);
            const struct point from =
                                   point_on(&ray, (int)(band * (ring + 0.1 + jitter(i, ring) / 4))),
                               to = point_on(&ray,
                                             (int)(band * (ring + 0.95 + jitter(ring, i) / 5)));
            if (is_inland(pen, ray.from) && hold_of(piece, to) != OUTSIDE)
                DRAW(pen->out, "M$ $l$ $", x_of(pen, from.x), y_of(pen, from.y),
                     (to.x - from.x) * pen->scale, (from.y - to.y) * pen->scale);
        }
        buffer_add(pen->out, "\"/>\n");
    }
}
