#include "rules/formation.h"
#include "rules/machine.h"
#include "rules/troops.h"

static int square_root_up(int n)
{
    int root = 1;
    while (root * root < n)
        root++;
    return root;
}

/* The widest column that is deeper than it is wide. */
static int column_width(int n)
{
    int width = 4;
    while (width > 2 && divide_up(n, width) <= width)
        width--;
    return width;
}

struct shape shape_of(const struct unit *unit)
{
    const int n = max_int(1, fit(unit));
    int front, depth;
    switch (unit->formation) {
    case LINE:
        depth = unit->ranks ? unit->ranks : 2;
        return (struct shape){divide_up(n, depth), depth, n, depth};
    case COLUMN:
        front = unit->width ? unit->width : column_width(n);
        depth = divide_up(n, front);
        return (struct shape){front, depth, 2 * front, depth};
    case SQUARE:
        depth = unit->ranks ? unit->ranks : 1;
        front = divide_up(n, 4 * depth);
        return (struct shape){front, depth, front * depth, front * depth};
    case MASS:
        front = square_root_up(n);
        return (struct shape){front, divide_up(n, front), 2 * front, 0};
    case DISORGANIZED:
        front = unit->width ? unit->width : square_root_up(n);
        return (struct shape){front, divide_up(n, front), divide_up(front, 2), 0};
    default:
        return (struct shape){n, 1, n, n};
    }
}

void set_formation(struct unit *unit, enum formation formation)
{
    if (unit->formation != (int)formation)
        unit->ranks = unit->width = 0;
    unit->formation = formation;
}

bool formation_possible(const struct rulebook *book, const struct unit *unit, assegai_error *error)
{
    const char *formation = formation_names[unit->formation];
    if (!machine_possible(unit, error))
        return false;
    if (too_few(unit))
        return refuse(error, "formation",
                      "[too-few-to-form] A %s{formation} needs at least %d{limit} figures, not "
                      "%d{figures}: use open order.",
                      formation, LEAST_FORMED, fit(unit));
    if (unit->ranks && unit->formation != LINE && unit->formation != SQUARE)
        return bad_input(
            error, "[ranks-do-not-apply] `ranks` goes with line or square, not with %s{formation}.",
            formation);
    if (unit->width && unit->formation != COLUMN && unit->formation != DISORGANIZED)
        return bad_input(error,
                         "[width-does-not-apply] `width` goes with column or disorganized, not "
                         "with %s{formation}.",
                         formation);
    if (unit->formation == COLUMN && (unit->width == 1 || unit->width > 4))
        return bad_input(error, "[bad-column-width] A column is 2 to 4 wide, not %d{width}.",
                         unit->width);
    if (has(unit, T_MOUNTED) && unit->formation == SQUARE)
        return refuse(
            error, "cavalry",
            "[cavalry-square] Cavalry cannot form square (our extension): dismount first.");
    if (has(unit, T_MOUNTED) && unit->traits & LYING)
        return refuse(
            error, "cavalry",
            "[cavalry-in-position] Cavalry cannot go in position (our extension): dismount first.");
    if (is_formed(unit) && !unit->joined && is_crew(book, unit))
        return refuse(
            error, "formation",
            "[crew-formed] Gun crews stand in open order (our extension): drop `%s{formation}`.",
            formation);
    return true;
}
