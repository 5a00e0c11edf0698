/*
 * Lines and rectangles, in integers, so that a seed gives the same battle on every platform. Only
 * offsets are rounded, and always away from zero, so a quarter turn changes no answer.
 */
#ifndef TABLE_GEOMETRY_H
#define TABLE_GEOMETRY_H

#include "base/box.h"
#include "base/common.h"
#include <stdlib.h>

#define ONE 65536 /* the length of a direction */

/* What rounding may cost. Boxes overlap only if one is deeper than this in the other. */
#define SLACK 2

/* A direction, and a distance along it. */
struct ray {
    struct point from, way;
    int length;
};

/* Upright, and with its edges counted in. */
struct bounds {
    struct point low, high;
};

static inline int rounded(int64_t scaled)
{
    return (int)((scaled + (scaled < 0 ? -ONE : ONE) / 2) / ONE);
}

static inline bool same_point(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* From 0 to 359. */
static inline int turned(int facing, int by)
{
    return ((facing + by) % 360 + 360) % 360;
}

/* From -179 to 180, clockwise. */
static inline int turn_between(int from, int to)
{
    return 180 - turned(180, from - to);
}

int root_of(int64_t square);
static inline int64_t square_between(struct point a, struct point b)
{
    const int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y;
}

int distance_between(struct point a, struct point b);
/* Most that are asked about are far off, and that is quick to see. */
static inline bool is_within(struct point a, struct point b, int distance)
{
    return abs(a.x - b.x) <= distance && abs(a.y - b.y) <= distance &&
           distance_between(a, b) <= distance;
}

/* Of each degree from 0 to 90, times ONE. */
extern const int sines[91];

static inline struct point way_of(int facing)
{
    if (facing <= 90)
        return (struct point){sines[facing], sines[90 - facing]};
    if (facing <= 180)
        return (struct point){sines[180 - facing], -sines[facing - 90]};
    if (facing <= 270)
        return (struct point){-sines[facing - 180], -sines[270 - facing]};
    return (struct point){-sines[360 - facing], sines[facing - 270]};
}

/* To the nearest degree. */
int bearing_of(struct point way);

/* It goes north if the points are the same. */
struct ray ray_between(struct point from, struct point to);

/* The same from a box, which goes the way it faces if the point is its own. */
static inline struct ray ray_toward(const struct box *box, struct point to)
{
    struct ray ray = ray_between(box->centre, to);
    ray.way = ray.length ? ray.way : way_of(box->facing);
    return ray;
}

static inline struct point point_on(const struct ray *ray, int distance)
{
    return (struct point){ray->from.x + rounded((int64_t)ray->way.x * distance),
                          ray->from.y + rounded((int64_t)ray->way.y * distance)};
}

/* The same ray, a hair to its left (-1) or right (1). If both of those are barred, it runs along
 * the seam of two things that touch. */
static inline struct ray ray_beside(struct ray ray, int hand)
{
    ray.from = point_on(&(struct ray){ray.from, {ray.way.y, -ray.way.x}}, hand * (SLACK + 1));
    return ray;
}

static inline struct box box_on(struct box box, const struct ray *ray, int distance)
{
    box.centre = point_on(ray, distance);
    return box;
}

static inline struct bounds bounds_between(struct point a, struct point b, int margin)
{
    return (struct bounds){{min_int(a.x, b.x) - margin, min_int(a.y, b.y) - margin},
                           {max_int(a.x, b.x) + margin, max_int(a.y, b.y) + margin}};
}

static inline bool bounds_meet(const struct bounds *a, const struct bounds *b)
{
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y);
}

/* No part of it is further from its centre, whichever way it faces. */
static inline int reach_of(const struct box *box)
{
    return box->half_width + box->half_depth;
}

/* False if it surely lies outside the bounds, or is nowhere. */
static inline bool may_reach(const struct box *box, const struct bounds *bounds)
{
    const int reach = reach_of(box);
    return box->centre.x + reach >= bounds->low.x && box->centre.x - reach <= bounds->high.x &&
           box->centre.y + reach >= bounds->low.y && box->centre.y - reach <= bounds->high.y &&
           reach;
}

/* A point as the box sees it, x to its right and y ahead; and the other way about. */
struct point seen_from(const struct box *box, struct point point);
struct point point_beside(const struct box *box, int right, int ahead);
struct bounds bounds_of(const struct box *box);

int distance_to_box(struct point point, const struct box *box);
/* The least distance between two; or, if they overlap, minus the depth of that. */
int clearance_between(const struct box *a, const struct box *b);
bool boxes_overlap(const struct box *a, const struct box *b);

/* Whether the ray passes through the box, and does not merely graze it. */
bool ray_meets(const struct ray *ray, const struct box *box);

/* The box is at the start of the ray, and moves along it. Whether it ever overlaps the other, and
 * if so how far along it first touches and last does. Either may lie outside the ray. */
bool overlaps_along(const struct box *box, const struct ray *ray, const struct box *other,
                    int span[2]);

/* How far it goes before it is within a margin of the other, or nearer than it began; or else the
 * whole length of the ray. */
int free_run(const struct box *box, const struct ray *ray, const struct box *other, int margin);

/* True only if it surely keeps outside the margin. It is far quicker than measuring. */
bool passes_wide(const struct box *box, const struct ray *ray, const struct box *other, int margin);

#endif
