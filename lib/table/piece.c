#include "table/piece.h"

const char *const outline_names[] = {"circle", "rect", "polygon", "line", "label", NULL};

void make_rectangle(struct piece *piece, struct point a, struct point b)
{
    const struct bounds corners = bounds_between(a, b, 0);
    piece->points = 4;
    piece->point[0] = corners.low;
    piece->point[1] = (struct point){corners.high.x, corners.low.y};
    piece->point[2] = corners.high;
    piece->point[3] = (struct point){corners.low.x, corners.high.y};
}

static int sides_in(const struct piece *piece)
{
    return piece->points - (piece->outline == OPEN_LINE);
}

static struct point point_after(const struct piece *piece, int i)
{
    return piece->point[i + 1 < piece->points ? i + 1 : 0];
}

/* 1 if the point is to the left of the line from a to b, -1 to the right, and 0 on it. */
static int hand_of(struct point a, struct point b, struct point point)
{
    const int64_t area =
        (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(b.y - a.y) * (point.x - a.x);
    return (area > 0) - (area < 0);
}

static bool is_on_side(struct point a, struct point b, struct point point)
{
    const struct bounds side = bounds_between(a, b, 0);
    return bounds_meet(&side, &(struct bounds){point, point}) && !hand_of(a, b, point);
}

static bool sides_meet(struct point a, struct point b, struct point c, struct point d)
{
    return (hand_of(a, b, c) * hand_of(a, b, d) < 0 && hand_of(c, d, a) * hand_of(c, d, b) < 0) ||
           is_on_side(a, b, c) || is_on_side(a, b, d) || is_on_side(c, d, a) || is_on_side(c, d, b);
}

static bool crosses_itself(const struct piece *piece)
{
    for (int i = 0; i < piece->points; i++)
        for (int j = i + 2; j < piece->points - !i; j++)
            if (sides_meet(piece->point[i], point_after(piece, i), piece->point[j],
                           point_after(piece, j)))
                return true;
    return false;
}

const char *outline_fault(const struct piece *piece)
{
    bool flat = true;
    if (piece->outline == LABEL)
        return piece->points == 1 ? NULL : "needs one point";
    if (piece->outline == CIRCLE)
        return piece->points == 1 && piece->radius > 0 ? NULL : "needs a centre and a radius";
    if (piece->points < (piece->outline == OPEN_LINE ? 2 : 3))
        return piece->outline == OPEN_LINE ? "needs two points or more"
                                           : "needs three corners or more";
    for (int i = 0; i < sides_in(piece); i++) {
        if (same_point(piece->point[i], point_after(piece, i)))
            return piece->outline == RECTANGLE ? "has no area: give opposite corners"
                                               : "has the same point twice running: drop one";
        flat &= !hand_of(piece->point[0], piece->point[1], piece->point[i]);
    }
    if (piece->outline == OPEN_LINE)
        return NULL;
    if (flat)
        return "has no area: its corners are in one straight line";
    return crosses_itself(piece) ? "crosses itself: give its corners in order, round the edge"
                                 : NULL;
}

static int64_t agreement(struct point a, struct point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static struct point way_along(const struct piece *piece, int side)
{
    return ray_between(piece->point[side], piece->point[side + 1]).way;
}

/* It goes out along the right of the line and back along the left, and is mitred at each bend. */
const char *make_strip(struct piece *piece)
{
    static const char too_sharp[] = "crosses itself or bends too sharply for its width: make it "
                                    "narrower, or lay it in two pieces";
    const struct piece line = *piece;
    const int last = line.points - 1;
    if (outline_fault(&line))
        return outline_fault(&line);
    if (line.width < LEAST_STRIP)
        return "is too narrow: give a width of 0.1 or more";
    if (2 * line.points > MAX_POINTS)
        return "has a width, and so at most 32 points: lay it in two pieces";
    piece->outline = POLYGON;
    piece->points *= 2;
    for (int i = 0; i <= last; i++) {
        const struct point at = line.point[i], in = way_along(&line, max_int(0, i - 1)),
                           out = way_along(&line, min_int(i, last - 1));
        const int64_t mitre = 2 * (ONE + agreement(in, out) / ONE);
        if (mitre < ONE / 2)
            return too_sharp;
        const int x = (int)((int64_t)(in.y + out.y) * line.width / mitre),
                  y = (int)((int64_t) - (in.x + out.x) * line.width / mitre);
        piece->point[i] = (struct point){at.x + x, at.y + y};
        piece->point[2 * last + 1 - i] = (struct point){at.x - x, at.y - y};
    }
    for (int i = 0; i < last; i++)
        if (agreement(way_along(&line, i), way_along(piece, i)) <= 0 ||
            agreement(way_along(&line, i), way_along(piece, 2 * last - i)) >= 0)
            return too_sharp;
    return outline_fault(piece) ? too_sharp : NULL;
}

struct piece piece_as_given(const struct piece *piece)
{
    struct piece line = *piece;
    if (!piece->width)
        return line;
    line.outline = OPEN_LINE;
    line.points /= 2;
    for (int i = 0; i < line.points; i++) {
        const struct point right = piece->point[i], left = piece->point[piece->points - 1 - i];
        line.point[i] = (struct point){(right.x + left.x) / 2, (right.y + left.y) / 2};
    }
    return line;
}

struct bounds piece_bounds(const struct piece *piece)
{
    struct bounds all = bounds_between(piece->point[0], piece->point[0], piece->radius);
    for (int i = 1; i < piece->points; i++)
        all = (struct bounds){bounds_between(all.low, piece->point[i], 0).low,
                              bounds_between(all.high, piece->point[i], 0).high};
    return all;
}

enum hold hold_of(const struct piece *piece, struct point point)
{
    bool inside = false;
    if (piece->outline == CIRCLE) {
        const int64_t x = point.x - piece->point->x, y = point.y - piece->point->y,
                      spare = (int64_t)piece->radius * piece->radius - x * x - y * y;
        return spare > 0 ? INSIDE : (spare ? OUTSIDE : ON_EDGE);
    }
    for (int i = 0; piece->outline < OPEN_LINE && i < piece->points; i++) {
        const struct point a = piece->point[i], b = point_after(piece, i);
        if (is_on_side(a, b, point))
            return ON_EDGE;
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= (hand_of(a, b, point) > 0) == (b.y > a.y);
    }
    return inside ? INSIDE : OUTSIDE;
}

/* The least that a box would have to move to be clear of one side of an outline; or 0. */
static int depth_through(const struct piece *piece, int side, const struct box *box)
{
    const struct point a = seen_from(box, piece->point[side]);
    if (piece->outline == CIRCLE) {
        const struct point corner = {-box->half_width, -box->half_depth};
        return max_int(
            0, min_int(distance_between((struct point){abs(a.x), abs(a.y)}, corner) - piece->radius,
                       piece->radius - distance_to_box(*piece->point, box)));
    }
    const struct point b = seen_from(box, point_after(piece, side)), way = ray_between(a, b).way;
    const struct bounds ends = bounds_between(a, b, 0);
    const int sideways = box->half_width - max_int(ends.low.x, -ends.high.x),
              lengthways = box->half_depth - max_int(ends.low.y, -ends.high.y),
              across = rounded((int64_t)box->half_width * abs(way.y) +
                               (int64_t)box->half_depth * abs(way.x) -
                               llabs((int64_t)a.x * way.y - (int64_t)a.y * way.x));
    return max_int(0, min_int(across, min_int(sideways, lengthways)));
}

bool pushes_through(const struct piece *piece, const struct box *before, const struct box *box)
{
    for (int i = 0; i < sides_in(piece); i++) {
        const int depth = depth_through(piece, i, box);
        if (depth > SLACK && depth > depth_through(piece, i, before) + SLACK)
            return true;
    }
    return false;
}

/* How far to the right of a ray a point is, and how far along it. */
static struct point seen_along(const struct ray *ray, struct point point)
{
    const int64_t x = point.x - ray->from.x, y = point.y - ray->from.y;
    return (struct point){rounded(x * ray->way.y - y * ray->way.x),
                          rounded(x * ray->way.x + y * ray->way.y)};
}

/* A closed outline that only touches the ray is not crossed. */
static int drop_touches(int *at, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept && at[kept - 1] == at[i])
            kept--;
        else
            at[kept++] = at[i];
    return kept;
}

int crossings_of(const struct piece *piece, const struct ray *ray, int at[MAX_POINTS])
{
    struct point a = seen_along(ray, piece->point[0]);
    int count = 0;
    if (piece->outline == CIRCLE) {
        if (abs(a.x) >= piece->radius)
            return 0;
        const int half = root_of((int64_t)piece->radius * piece->radius - (int64_t)a.x * a.x);
        at[0] = a.y - half;
        at[1] = a.y + half;
        return 2;
    }
    for (int i = 0; i < sides_in(piece); i++) {
        const struct point b = seen_along(ray, point_after(piece, i));
        /* A wall that ends or bends on the line is crossed there, from whichever side. */
        const bool ends = piece->outline == OPEN_LINE && a.x != b.x && (!a.x || !b.x);
        if ((a.x > 0) != (b.x > 0) || ends) {
            const int along = a.y + (int)((int64_t)(b.y - a.y) * a.x / (a.x - b.x));
            int place = count++;
            for (; place && at[place - 1] > along; place--)
                at[place] = at[place - 1];
            at[place] = along;
        }
        a = b;
    }
    return piece->outline == OPEN_LINE ? count : drop_touches(at, count);
}
