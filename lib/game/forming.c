#include "game/forming.h"
#include "game/shifts.h"

/* A hidden enemy is no reason to refuse an order: it thwarts it instead. The umpire sees all. */
static bool takes_room(struct attempt *attempt, struct seeker *seeker, int reach, const char *to)
{
    seeker->unaware = !attempt->play->forced;
    if (!find_room(seeker, reach) && !has_room(attempt->play, seeker, to))
        return false;
    const struct unit *enemy = seeker->unaware ? hidden_at(seeker, seeker->box.centre) : NULL;
    if (!enemy)
        return true;
    come_upon(attempt, enemy);
    attempt->thwarted = true;
    attempt->stop = (struct hindrance){BY_UNIT, enemy};
    return true;
}

/* A cramped unit takes its full footprint if it has room for that, or if that is to change. */
static bool spreads(struct seeker *seeker, const struct unit *before, int reach)
{
    const struct box was = full_footprint(before);
    struct seeker full = *seeker;
    full.box = full_footprint(seeker->unit);
    full.unaware = true;
    if (full.box.half_width == was.half_width && full.box.half_depth == was.half_depth &&
        !find_room(&full, reach))
        return false;
    seeker->box = full.box;
    return true;
}

bool keeps_room(struct attempt *attempt, struct unit before, const char *to)
{
    struct unit *unit = unit_of(attempt, 0);
    if (!is_placed(attempt->game, unit))
        return true;
    struct seeker seeker = seeker_for(attempt->game, unit);
    const struct box *stood = &unit_by_id(attempt->game, unit->id)->place;
    const int reach = attempt->order->kind == ORDER_REORGANISE ? SHIFT_TO_FORM : 0;
    seeker.overhang = overhang_of(attempt->game->table, stood);
    seeker.wheels_from = unit->place.facing != stood->facing ? stood : NULL;
    if (!memcmp(&seeker.box, stood, sizeof *stood) && unit->told & TOLD_PLACE)
        return true;
    if (unit->told & CRAMPED && spreads(&seeker, &before, reach))
        unit->told &= ~CRAMPED;
    if (!takes_room(attempt, &seeker, reach, to))
        return false;
    unit->place = seeker.box;
    if (attempt->thwarted) {
        before.act = unit->act;
        before.follow = unit->follow;
        before.idle = unit->idle;
        *unit = before;
    }
    return true;
}

bool is_beside(struct attempt *attempt, const struct unit *unit, const struct box *place, int most,
               const char *what)
{
    const int gap = is_placed(attempt->game, unit) && place->half_width
                        ? clearance_between(&unit->place, place)
                        : 0;
    return gap <= most ||
           !forbid(attempt->play, "table",
                   "[too-far-from] %s{unit} is %s{#gap}\" from %s{target}, at %s{point}: move it "
                   "to within "
                   "%s{#limit}\".",
                   NAME(unit), INCHES(gap), what, point_text(place->centre).text, INCHES(most));
}

/* A formation stands in the midst of its parts, facing as the first does. */
bool place_formation(struct attempt *attempt, struct unit *whole)
{
    const struct order *order = attempt->order;
    const struct unit *first = unit_of(attempt, 0);
    struct point sum = {0, 0};
    for (int i = 0; i < order->units; i++) {
        const struct unit *part = unit_of(attempt, i);
        if (is_placed(attempt->game, part) != is_placed(attempt->game, first))
            return refuse(attempt->play->error, "table",
                          "[not-on-table] %s{unit} is not on the table: `place` it first.",
                          NAME(is_placed(attempt->game, first) ? part : first));
        sum.x += part->place.centre.x - first->place.centre.x;
        sum.y += part->place.centre.y - first->place.centre.y;
    }
    if (!is_placed(attempt->game, first))
        return true;
    whole->told &= ~CRAMPED;
    whole->place = first->place;
    whole->place.centre.x += sum.x / order->units;
    whole->place.centre.y += sum.y / order->units;
    struct seeker seeker = seeker_for(attempt->game, whole);
    whole->place = seeker.box;
    seeker.overhang = 0;
    seeker.spared = order->unit;
    seeker.spares = order->units;
    for (int i = 0; i < order->units; i++)
        if (!is_beside(attempt, unit_of(attempt, i), &whole->place,
                       move_of(attempt->game->book, unit_of(attempt, i)) * INCH,
                       "where they would join"))
            return false;
    if (!takes_room(attempt, &seeker, SHIFT_TO_FORM, "to form"))
        return false;
    whole->place = seeker.box;
    return true;
}
