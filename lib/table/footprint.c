#include "table/footprint.h"
#include "rules/formation.h"

#define HALF_INCH (INCH / 2)

struct box footprint_of(const struct unit *unit)
{
    struct box box = unit->place;
    const struct shape shape = shape_of(unit);
    if (is_machine(unit)) {
        box.half_width = box.half_depth = unit->size * HALF_INCH;
        return box;
    }
    if (unit->formation == OPEN) {
        box.half_width = divide_up(max_int(fit(unit), !guns_at_hand(unit)), 2) * 3 * HALF_INCH / 2;
        box.half_depth = 3 * HALF_INCH;
    } else if (unit->formation == SQUARE) {
        box.half_width = box.half_depth = (shape.front + 2 * shape.depth) * HALF_INCH;
    } else {
        box.half_width = shape.front * HALF_INCH;
        box.half_depth = shape.depth * (has(unit, T_MOUNTED) ? INCH : HALF_INCH);
    }
    box.half_width += guns_at_hand(unit) * INCH;
    return box;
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
