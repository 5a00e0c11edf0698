#include "game/hiding.h"
#include "base/utf8.h"

bool hide_unit(const struct battle *battle, struct play *play, struct unit *unit, const char *area,
               int size)
{
    int army = 0, hidden = 0, here = 0;
    if (has(unit, T_HIDDEN))
        return refuse(play->error, "%s is hidden already.", NAME(unit));
    EACH_UNIT (battle, other) {
        const bool in_area = *area && utf8_same(other->area, area);
        if (in_area && size == NO_DISTANCE)
            size = other->area_size;
        if (other->joined || !is_alive(battle, other))
            continue;
        here += in_area && has(other, T_HIDDEN);
        if (utf8_same(other->side, unit->side)) {
            army++;
            hidden += has(other, T_HIDDEN);
        }
    }
    if (rule(play, R_HIDDEN_UNITS)) {
        if (3 * (hidden + 1) > army &&
            forbid(play, "At most a third of an army may hide (hidden-units): %d of these %d.",
                   army / 3, army))
            return false;
        if (*area && size == NO_DISTANCE)
            return bad_input(play->error, "How wide is %s? Give it, as in `hide %s in %s 16`.",
                             area, unit->name, area);
        const int room = max_int(1, size / GROUND_FOR_ONE);
        if (here >= room && forbid(play,
                                   "Each 8\" of ground hides one unit (hidden-units), so %s, "
                                   "%s\" across, is full.",
                                   area, INCHES(size)))
            return false;
    }
    copy_text(unit->area, NAME_SIZE, area);
    unit->area_size = max_int(0, size);
    set_trait(unit, T_HIDDEN, true);
    return true;
}
