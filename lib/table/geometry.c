#include "table/geometry.h"
#include <math.h>

const int sines[] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};

/* The floating root is only a first guess, so its last bit does not matter. */
int root_of(int64_t square)
{
    int64_t root = (int64_t)sqrt((double)square);
    while (root * root > square)
        root--;
    while (root * root + root < square)
        root++;
    return (int)root;
}

static int64_t square_of(int64_t x, int64_t y)
{
    return x * x + y * y;
}

static int64_t dot(struct point a, struct point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static struct point offset_between(struct point from, struct point to)
{
    return (struct point){to.x - from.x, to.y - from.y};
}

static struct point right_of(struct point way)
{
    return (struct point){way.y, -way.x};
}

int distance_between(struct point a, struct point b)
{
    return root_of(square_between(a, b));
}

int bearing_of(struct point way)
{
    int quarter = 0, low = 0;
    for (; quarter < 3 && (way.x < 0 || way.y <= 0); quarter++)
        way = (struct point){-way.y, way.x};
    /* Two neighbouring directions add up to the one half way between them. */
    for (int high = 90; low < high;) {
        const int middle = (low + high) / 2;
        if ((int64_t)way.x * (sines[90 - middle] + sines[89 - middle]) >
            (int64_t)way.y * (sines[middle] + sines[middle + 1]))
            low = middle + 1;
        else
            high = middle;
    }
    return (90 * quarter + low) % 360;
}

struct ray ray_between(struct point from, struct point to)
{
    enum { FINER = 256 };
    const struct point offset = offset_between(from, to);
    const int64_t fine = root_of(square_of(offset.x, offset.y) * FINER * FINER);
    if (!fine)
        return (struct ray){from, {0, ONE}, 0};
    return (struct ray){from,
                        {(int)((int64_t)offset.x * ONE * FINER / fine),
                         (int)((int64_t)offset.y * ONE * FINER / fine)},
                        (int)((fine + FINER / 2) / FINER)};
}

struct point seen_from(const struct box *box, struct point point)
{
    const struct point ahead = way_of(box->facing), offset = offset_between(box->centre, point);
    return (struct point){rounded(dot(offset, right_of(ahead))), rounded(dot(offset, ahead))};
}

struct point point_beside(const struct box *box, int right, int ahead)
{
    const struct point way = way_of(box->facing);
    return (struct point){box->centre.x + rounded((int64_t)way.y * right + (int64_t)way.x * ahead),
                          box->centre.y + rounded((int64_t)way.y * ahead - (int64_t)way.x * right)};
}

/* Half of the box's shadow on a line that has this direction, as the box sees it. */
static int64_t shadow_of(const struct box *box, struct point way)
{
    return (int64_t)box->half_width * abs(way.x) + (int64_t)box->half_depth * abs(way.y);
}

struct bounds bounds_of(const struct box *box)
{
    const struct point way = way_of(box->facing), centre = box->centre;
    const int x = rounded(shadow_of(box, right_of(way))), y = rounded(shadow_of(box, way));
    return (struct bounds){{centre.x - x, centre.y - y}, {centre.x + x, centre.y + y}};
}

static int64_t square_to_box(struct point seen, const struct box *box)
{
    return square_of(max_int(0, abs(seen.x) - box->half_width),
                     max_int(0, abs(seen.y) - box->half_depth));
}

int distance_to_box(struct point point, const struct box *box)
{
    return root_of(square_to_box(seen_from(box, point), box));
}

/* One box as another sees it. Two are apart if their shadows are, along a side of either. */
struct view {
    struct point way;    /* in which it faces */
    int64_t centre[2];   /* to the right and ahead, times ONE */
    int64_t touching[2]; /* what those would be if the shadows just met */
};

static inline struct view view_of(const struct box *from, const struct box *box)
{
    const struct point ahead = way_of(from->facing),
                       offset = offset_between(from->centre, box->centre),
                       way = way_of((box->facing - from->facing + 360) % 360);
    return (struct view){way,
                         {dot(offset, right_of(ahead)), dot(offset, ahead)},
                         {(int64_t)from->half_width * ONE + shadow_of(box, right_of(way)),
                          (int64_t)from->half_depth * ONE + shadow_of(box, way)}};
}

static int separation_in(const struct view view[2])
{
    int64_t most = INT64_MIN;
    for (int i = 0; i < 4; i++) {
        const int64_t apart = llabs(view[i / 2].centre[i % 2]) - view[i / 2].touching[i % 2];
        most = apart > most ? apart : most;
    }
    return rounded(most);
}

/* To the nearest corner of the box that is seen. */
static int64_t square_to_corner(const struct box *from, const struct view *view,
                                const struct box *box)
{
    int64_t least = INT64_MAX;
    for (int corner = 0; corner < 4; corner++) {
        const int64_t right = corner & 1 ? box->half_width : -box->half_width,
                      ahead = corner & 2 ? box->half_depth : -box->half_depth;
        const int64_t x = view->centre[0] + view->way.y * right + view->way.x * ahead,
                      y = view->centre[1] + view->way.y * ahead - view->way.x * right;
        const int64_t square = square_to_box(
            (struct point){(int)((llabs(x) + ONE / 2) >> 16), (int)((llabs(y) + ONE / 2) >> 16)},
            from);
        least = square < least ? square : least;
    }
    return least;
}

int clearance_between(const struct box *a, const struct box *b)
{
    const struct view view[2] = {view_of(a, b), view_of(b, a)};
    const int separation = separation_in(view);
    if (separation <= 0)
        return separation;
    const int64_t one = square_to_corner(a, &view[0], b), other = square_to_corner(b, &view[1], a);
    return root_of(one < other ? one : other);
}

/* A little more than half its diagonal. */
static int radius_of(const struct box *box)
{
    return reach_of(box) - min_int(box->half_width, box->half_depth) * 9 / 16 + SLACK;
}

bool boxes_overlap(const struct box *a, const struct box *b)
{
    const struct point offset = offset_between(a->centre, b->centre);
    if (dot(offset, offset) > square_of(radius_of(a) + radius_of(b), 0))
        return false;
    return separation_in((struct view[]){view_of(a, b), view_of(b, a)}) < -SLACK;
}

/* When the shadows are nearer than the margin along all four sides. */
static bool nears_along(const struct box *box, const struct ray *ray, const struct box *other,
                        int margin, int span[2])
{
    const struct view view[2] = {view_of(box, other), view_of(other, box)};
    const struct point facing[2] = {way_of(box->facing), way_of(other->facing)};
    int64_t first = INT32_MIN, last = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        const struct point ahead = facing[i / 2];
        const int64_t speed = rounded(dot(ray->way, i % 2 ? ahead : right_of(ahead))),
                      near = view[i / 2].touching[i % 2] + (int64_t)margin * ONE;
        int64_t apart = view[i / 2].centre[i % 2];
        if (near <= 0 || (!speed && llabs(apart) >= near))
            return false;
        if (!speed)
            continue;
        apart = (speed < 0) != (i >= 2) ? -apart : apart;
        const int64_t in = (apart - near) / llabs(speed),
                      out = (apart + near + llabs(speed) - 1) / llabs(speed);
        first = in > first ? in : first;
        last = out < last ? out : last;
    }
    span[0] = (int)(first < last ? first : 0);
    span[1] = (int)(first < last ? last : 0);
    return first + 1 < last;
}

bool ray_meets(const struct ray *ray, const struct box *box)
{
    int span[2];
    const int64_t aside = dot(offset_between(ray->from, box->centre), right_of(ray->way));
    return llabs(aside) < (int64_t)reach_of(box) * ONE &&
           nears_along(&(struct box){ray->from, box->facing}, ray, box, -1, span) && span[1] > 0 &&
           span[0] < ray->length;
}

bool overlaps_along(const struct box *box, const struct ray *ray, const struct box *other,
                    int span[2])
{
    return nears_along(box, ray, other, 0, span);
}

static int clearance_at(const struct box *box, const struct ray *ray, int distance,
                        const struct box *other)
{
    const struct box moved = box_on(*box, ray, distance);
    return clearance_between(&moved, other);
}

bool passes_wide(const struct box *box, const struct ray *ray, const struct box *other, int margin)
{
    const struct point offset = offset_between(box->centre, other->centre);
    const int along = rounded(dot(offset, ray->way)),
              aside = rounded(dot(offset, right_of(ray->way)));
    return square_of(along - clamp(along, 0, ray->length), aside) >
           square_of(radius_of(box) + radius_of(other) + margin, 0);
}

/* Running alongside, rounding alone may seem to narrow the gap. So it is stopped only by what would
 * take it clearly inside the margin, and then it steps back out. */
int free_run(const struct box *box, const struct ray *ray, const struct box *other, int margin)
{
    enum { MOST_STEPS_BACK = 50 };
    int span[2];
    if (passes_wide(box, ray, other, margin) ||
        !nears_along(box, ray, other, margin - SLACK, span) || span[1] <= 0)
        return ray->length;
    if (span[0] <= 0) {
        margin = min_int(margin, clearance_between(box, other));
        if (!nears_along(box, ray, other, margin - SLACK, span))
            return ray->length;
    }
    int run = max_int(0, span[0]);
    for (int spare = 1; spare > 0; run += max_int(0, spare)) {
        if (run > min_int(span[1], ray->length))
            return ray->length;
        spare = clearance_at(box, ray, run, other) - (margin - SLACK);
    }
    /* Head on, that takes only a step or two. Otherwise the rest are found by halves. */
    for (int least = max_int(0, run - MOST_STEPS_BACK), tries = 0; run > least; tries++) {
        const int at = tries <= SLACK ? run : (least + run + 1) / 2;
        if (clearance_at(box, ray, at, other) < margin)
            run = at - 1;
        else
            least = at;
    }
    return run;
}
