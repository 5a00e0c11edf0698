/* Orders that move a unit or change how it stands. */
#include "base/utf8.h"
#include "game/deeds.h"
#include "game/march.h"
#include "game/places.h"
#include "rules/machine.h"
#include "rules/recovery.h"

#define GROUND_FOR_ONE (8 * INCH)

static bool has_place_for_goal(struct deed *deed)
{
    const struct unit *unit = unit_of(deed, 0);
    if (!deed->order->goal.kind || is_placed(deed->game, unit))
        return true;
    return deed->game->table
               ? refuse(deed->play->error, "table", "%s is not on the table: `place` it first.",
                        NAME(unit))
               : refuse(deed->play->error, "table",
                        "Points and facings need a table, as from `table 72 48`. Without one, give "
                        "a distance, or `reorganise` to turn.");
}

bool deed_move(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    const bool measured = is_placed(deed->game, unit);
    struct move_outcome moved;
    struct march march;
    if (!has_place_for_goal(deed) || !spend_one(deed, unit, TO_MOVE) ||
        !may_stir(deed->play, unit) ||
        (deed->turn.number && unit->confidence == FRENZIED && !deed->order->move.distance &&
         forbid(deed->play, "frenzy", "%s is frenzied, and will not stand still.", NAME(unit))) ||
        (measured && !plan_march(deed, &march)) ||
        !roll_move(deed->play, unit, measured ? &march.how : &deed->order->move, &moved))
        return false;
    if (measured)
        end_march(deed, &march, &moved);
    if (moved.ends_turn && deed->turn.number) {
        unit->act.actions = ACTIONS;
        unit->act.finished = !deed->turn.phase;
    }
    measure(deed->outcome, M_PASSED, moved.passed);
    measure(deed->outcome, M_DISTANCE, moved.distance);
    return true;
}

bool deed_withdraw(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    if (has(unit, T_AIRBORNE) && deed->order->cover)
        return refuse(deed->play->error, "flyers", "There is no cover in the air: `land` first.");
    if (!has_anyone(unit, deed->play->error) || !may_stir(deed->play, unit) ||
        (unit->confidence == FRENZIED &&
         forbid(deed->play, "frenzy", "%s is frenzied, and will not.", NAME(unit))) ||
        !spend_once(deed, unit, HAD_WITHDRAWAL, "withdrawn"))
        return false;
    measure(deed->outcome, M_DISTANCE, retire(deed->play->book, deed->body));
    unit->cover = deed->order->cover;
    return true;
}

bool deed_down(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    bool passed;
    if (deed->order->cover >= 0)
        unit->cover = deed->order->cover;
    if (!spend_one(deed, unit, TO_GO_DOWN) ||
        !go_in_position(deed->play, unit, is_mounted(deed->body), &passed))
        return false;
    measure(deed->outcome, M_PASSED, passed);
    return true;
}

bool deed_up(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    if (!has(unit, T_IN_POSITION) && !has(unit, T_PRONE))
        return refuse(deed->play->error, "position", "%s is not in position.", NAME(unit));
    unit->traits &= ~(TRAIT(T_IN_POSITION) | TRAIT(T_PRONE));
    return spend_one(deed, unit, TO_SHIFT);
}

static bool take_formation(struct deed *deed, struct unit *unit)
{
    const struct order *order = deed->order;
    if (order->form.formation == DISORGANIZED)
        return refuse(deed->play->error, "formation",
                      "No unit is ordered into disorganized; the umpire can `set` it.");
    if (order->form.formation >= 0)
        set_formation(unit, order->form.formation);
    unit->ranks = order->form.ranks ? order->form.ranks : unit->ranks;
    unit->width = order->form.width ? order->form.width : unit->width;
    return (order->form.formation < 0 && !order->form.ranks && !order->form.width) ||
           body_possible(deed->play->book, deed->body, deed->play->error);
}

bool deed_reorganise(struct deed *deed)
{
    struct body *body = deed->body;
    struct unit *unit = &body->unit;
    const int confidence = unit->confidence;
    const bool wheels = deed->order->goal.kind;
    if (!has_place_for_goal(deed) || !take_formation(deed, unit) ||
        !spend_one(deed, unit, TO_REORGANISE) || (wheels && !wheel_unit(deed)))
        return false;
    /* A crowd that only sorts itself out finds its own room. */
    const bool sorts = unit->formation == DISORGANIZED;
    if (sorts)
        set_formation(unit, OPEN);
    if ((!sorts || wheels) && !keeps_room(deed, unit, wheels ? "to wheel" : "to form so"))
        return false;
    clear_jams(deed->play, unit, deed->order->form.exposed);
    restore_guns(deed->play, unit);
    treat_wounded(deed->play, unit, care_of(unit));
    scatter(deed->play, unit, body->part, body->parts, true);
    share_confidence(unit, confidence, body->part, body->parts);
    return true;
}

bool deed_ride(struct deed *deed)
{
    struct body *body = deed->body;
    struct unit *unit = &body->unit;
    const bool mounts = deed->order->kind == ORDER_MOUNT;
    assegai_error *error = deed->play->error;
    if (!has(unit, T_CAVALRY) && (mounts || !is_mounted(body)))
        return refuse(error, "cavalry", "%s has no horses: `set` it `cavalry` if it should.",
                      NAME(unit));
    if (mounts ? has(unit, T_MOUNTED) : !is_mounted(body))
        return refuse(error, "cavalry", "%s is %s already.", NAME(unit),
                      mounts ? "mounted" : "on foot");
    set_trait(unit, T_MOUNTED, mounts);
    for (int i = 0; i < body->parts; i++)
        set_trait(body->part[i], T_MOUNTED, mounts);
    if (mounts)
        unit->traits &= ~(TRAIT(T_IN_POSITION) | TRAIT(T_PRONE));
    return formation_possible(deed->play->book, unit, error) && spend_one(deed, unit, TO_SHIFT) &&
           keeps_room(deed, unit, mounts ? "to mount" : "to dismount");
}

bool deed_fly(struct deed *deed)
{
    struct body *body = deed->body;
    if (body->parts)
        return refuse(deed->play->error, "flyers",
                      "A joined formation cannot fly: `split` %s first.", NAME(&body->unit));
    return take_off(deed->play, &body->unit) && spend_one(deed, &body->unit, TO_SHIFT) &&
           keeps_room(deed, &body->unit, "in the air");
}

/* Until there are turns, it is the player who says when a disabled machine comes down. */
bool deed_land(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    if (!has(unit, T_AIRBORNE))
        return refuse(deed->play->error, "flyers", "%s is not in the air.", NAME(unit));
    if ((deed->turn.number || !has(unit, T_DISABLED)) && !spend_one(deed, unit, TO_SHIFT))
        return false;
    unit_moved(unit);
    come_down(unit);
    return has(unit, T_DISABLED) || keeps_room(deed, unit, "to land");
}

static bool may_hide(struct deed *deed, const char *area, int size, int here)
{
    const struct unit *unit = unit_of(deed, 0);
    int army = 0, hidden = 0;
    EACH_UNIT (deed->game, other)
        if (!other->joined && other->side == unit->side && is_alive(deed->game, other)) {
            army++;
            hidden += has(other, T_HIDDEN);
        }
    if (3 * (hidden + 1) > army &&
        forbid(deed->play, "hidden-units",
               "At most a third of an army may hide (hidden-units): %d of these %d.", army / 3,
               army))
        return false;
    if (*area && size == NO_DISTANCE)
        return bad_input(deed->play->error, "How wide is %s? Give it, as in `hide %s in %s 16`.",
                         area, unit->name, area);
    return here < max_int(1, size / GROUND_FOR_ONE) ||
           !forbid(deed->play, "hidden-units",
                   "Each 8\" of ground hides one unit (hidden-units), so %s, %s\" across, is full.",
                   area, INCHES(size));
}

bool deed_hide(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    const char *area = deed->order->hide.area;
    int size = deed->order->hide.size, here = 0;
    if (has(unit, T_HIDDEN))
        return refuse(deed->play->error, "hidden", "%s is hidden already.", NAME(unit));
    if (has(unit, T_AIRBORNE))
        return refuse(deed->play->error, "flyers",
                      "%s is in the air, and cannot hide: `land` first.", NAME(unit));
    EACH_UNIT (deed->game, other)
        if (*area && utf8_same(other->area, area)) {
            size = size == NO_DISTANCE ? other->area_size : size;
            here += !other->joined && has(other, T_HIDDEN) && is_alive(deed->game, other);
        }
    if (rule(deed->play, R_HIDDEN_UNITS) && !may_hide(deed, area, size, here))
        return false;
    unit->area = area;
    unit->area_size = max_int(0, size);
    set_trait(unit, T_HIDDEN, true);
    return true;
}

bool deed_reveal(struct deed *deed)
{
    struct unit *unit = unit_of(deed, 0);
    if (!has(unit, T_HIDDEN))
        return refuse(deed->play->error, "hidden", "%s is not hidden.", NAME(unit));
    set_trait(unit, T_HIDDEN, false);
    return true;
}
