#include "table/footprint.h"
#include "rules/formation.h"

#define HALF_INCH (INCH / 2)
#define OPEN_SPACING (3 * HALF_INCH) /* for each figure in open order, either way */
#define OPEN_FRONT 10                /* figures, at most */

struct box full_footprint(const struct unit *unit)
{
    struct box box = unit->place;
    const struct shape shape = shape_of(unit);
    if (is_machine(unit)) {
        box.half_width = box.half_depth = unit->size * HALF_INCH;
        return box;
    }
    if (unit->formation == OPEN) {
        const int front =
            min_int(OPEN_FRONT, divide_up(max_int(fit(unit), !guns_at_hand(unit)), 2));
        box.half_width = front * OPEN_SPACING / 2;
        box.half_depth = max_int(2, divide_up(fit(unit), OPEN_FRONT)) * OPEN_SPACING / 2;
    } else if (unit->formation == SQUARE) {
        box.half_width = box.half_depth = (shape.front + 2 * shape.depth) * HALF_INCH;
    } else {
        box.half_width = shape.front * HALF_INCH;
        box.half_depth = shape.depth * (has(unit, T_MOUNTED) ? INCH : HALF_INCH);
    }
    box.half_width += guns_at_hand(unit) * INCH;
    return box;
}

struct box footprint_of(const struct unit *unit)
{
    const struct box full = full_footprint(unit);
    return unit->told & CRAMPED && !fits_within(&full, &unit->place) ? unit->place : full;
}

enum struck quarter_of(const struct box *box, struct point point)
{
    const struct point seen = seen_from(box, point);
    const int beside = abs(seen.x) - box->half_width;
    if (seen.y > 0 && seen.y - box->half_depth >= beside)
        return IN_FRONT;
    return seen.y < 0 && -seen.y - box->half_depth > beside ? IN_REAR : IN_FLANK;
}

int face_bearing(const struct box *box, struct point point)
{
    const enum struck quarter = quarter_of(box, point);
    if (quarter == IN_FLANK)
        return seen_from(box, point).x > 0 ? 2 : 4;
    return quarter == IN_FRONT ? 1 : 3;
}
