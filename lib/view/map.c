#include "view/map.h"
#include "view/view.h"
#include <math.h>

bool is_wall(const json_t *piece)
{
    return json_number_value(json_object_get(piece, "crossing")) > 0;
}

static enum terrain_look look_by_traits(const json_t *piece)
{
    const bool hard = says(piece, "cover", "hard"), soft = says(piece, "cover", "soft");
    if (is_wall(piece))
        return hard ? LOOK_WALL : LOOK_HEDGE;
    if (says(piece, "height", "high"))
        return LOOK_HILL;
    if (!says(piece, "banks", "none"))
        return says(piece, "banks", "high") ? LOOK_RAVINE : LOOK_RIVERBED;
    if (hard)
        return says(piece, "sight", "blocked") ? LOOK_BUILDING : LOOK_BOULDERS;
    if (!says(piece, "sight", "clear"))
        return int_in(piece, "see-through") > USUAL_SEE_THROUGH ? LOOK_BUSH : LOOK_WOODS;
    if (true_in(piece, "impassable"))
        return LOOK_BARRED;
    if (soft)
        return LOOK_SCRUB;
    return true_in(piece, "slows") ? LOOK_ROUGH : LOOK_OTHER;
}

static const char *name_of_look(int look)
{
    return look_choices[1 + look];
}

/* A wall is drawn as one, and so is a hill, whatever it is like. */
enum terrain_look look_of(const json_t *piece)
{
    const bool own = says(piece, "look", *look_choices), high = says(piece, "height", "high");
    for (int i = 0; i < LOOK_BARRED; i++)
        if (says(piece, own ? "kind" : "look", name_of_look(i)) &&
            is_wall(piece) == (i >= LOOK_WALL) && (!high || i >= LOOK_HILL))
            return (enum terrain_look)i;
    return look_by_traits(piece);
}

const char *look_name(const json_t *piece)
{
    return name_of_look(look_of(piece));
}

struct point point_in(const json_t *object)
{
    return (struct point){inches_in(object, "x"), inches_in(object, "y")};
}

struct point size_in(const json_t *map)
{
    return (struct point){inches_in(map, "width"), inches_in(map, "depth")};
}

struct box box_in(const json_t *object)
{
    return (struct box){.centre = point_in(object),
                        .facing = int_in(object, "facing"),
                        .half_width = inches_in(object, "wide") / 2,
                        .half_depth = inches_in(object, "deep") / 2};
}

struct piece piece_in(const json_t *object)
{
    const json_t *points = json_object_get(object, "points");
    struct piece piece = {.radius = inches_in(object, "radius"),
                          .width = inches_in(object, "width"),
                          .points = min_int(MAX_POINTS, (int)json_array_size(points))};
    ASSERT_FROM_ZERO(CIRCLE, RECTANGLE, POLYGON, OPEN_LINE);
    while (piece.outline < OPEN_LINE && !says(object, "outline", outline_names[piece.outline]))
        piece.outline++;
    for (int i = 0; i < piece.points; i++)
        piece.point[i] = point_in(json_array_get(points, (size_t)i));
    return piece;
}

double perimeter_of(const struct piece *piece)
{
    double perimeter = 6.283 * piece->radius;
    for (int i = 0; i < piece->points; i++)
        perimeter += distance_between(piece->point[i], piece->point[(i + 1) % piece->points]);
    return perimeter;
}

double twice_area_of(const struct piece *piece)
{
    double area = 0;
    for (int i = 0; i < piece->points; i++) {
        const struct point a = piece->point[i], b = piece->point[(i + 1) % piece->points];
        area += (double)a.x * b.y - (double)b.x * a.y;
    }
    return area;
}

double girth_of(const struct piece *piece)
{
    if (piece->outline == CIRCLE || piece->outline == OPEN_LINE)
        return piece->radius;
    return fabs(twice_area_of(piece)) / fmax(1, perimeter_of(piece));
}

const json_t *side_in(const json_t *map, const char *name)
{
    size_t i;
    json_t *side;
    json_array_foreach (json_object_get(map, "sides"), i, side)
        if (says(side, "side", name))
            return side;
    return NULL;
}

bool shows_horse(const json_t *map)
{
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(map, "units"), i, unit)
        if (true_in(unit, "mounted") && json_object_get(unit, "x"))
            return true;
    return false;
}

struct phrase holder_text(const json_t *objective)
{
    if (*text_of(objective, "held_by"))
        return phrase("held by %s", titled(text_of(objective, "held_by")).text);
    return phrase("%s", true_in(objective, "contested") ? "contested" : "not held");
}

struct phrase wreck_text(const json_t *wreck)
{
    return phrase("%s %s", says(wreck, "kind", "guns") ? "guns left by" : "wreck of",
                  titled(text_of(wreck, "unit")).text);
}

int round_inches(double least)
{
    static const int inches[] = {1, 2, 3, 6, 12, 24, 48, 96, 120};
    int i = 0;
    while (i + 1 < COUNT(inches) && inches[i] * INCH < least)
        i++;
    return inches[i];
}
