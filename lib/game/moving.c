/* Orders that move a unit or change how it stands. */
#include "game/aftermath.h"
#include "game/attempts.h"
#include "game/baggage.h"
#include "game/march.h"
#include "game/places.h"
#include "rules/machine.h"
#include "rules/recovery.h"

static bool has_place_for_goal(struct attempt *attempt)
{
    const struct unit *unit = unit_of(attempt, 0);
    if (!attempt->order->goal.kind || is_placed(attempt->game, unit))
        return true;
    return attempt->game->table
               ? refuse(attempt->play->error, "table",
                        "[not-on-table] %s{unit} is not on the table: `place` it first.",
                        NAME(unit))
               : refuse(attempt->play->error, "table",
                        "[needs-table] Points and facings need a table, as from `table 72 48`. "
                        "Without one, give a distance, or `reorganise` to turn.");
}

bool attempt_move(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const bool measured = is_placed(attempt->game, unit);
    struct move_outcome moved;
    struct march march;
    if (!has_place_for_goal(attempt) || !spend_one(attempt, unit, TO_MOVE) ||
        !may_stir(attempt->play, unit) ||
        (attempt->turn.number && unit->confidence == FRENZIED && !attempt->order->move.distance &&
         forbid(attempt->play, "frenzy",
                "[frenzied-must-move] %s{unit} is frenzied, and will not stand still.",
                NAME(unit))) ||
        (measured && !plan_march(attempt, &march)) ||
        !roll_move(attempt->play, unit, measured ? &march.how : &attempt->order->move, &moved))
        return false;
    if (measured)
        end_march(attempt, &march, &moved);
    if (moved.ends_turn && attempt->turn.number) {
        unit->act.actions = ACTIONS;
        unit->act.finished = !attempt->turn.phase;
    }
    measure(attempt->outcome, M_PASSED, moved.passed);
    measure(attempt->outcome, M_DISTANCE, moved.distance);
    return true;
}

bool attempt_withdraw(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    if (has(unit, T_AIRBORNE) && attempt->order->cover)
        return refuse(attempt->play->error, "flyers",
                      "[no-cover-in-air] There is no cover in the air: `land` first.");
    if (!has_anyone(unit, attempt->play->error) || !may_stir(attempt->play, unit) ||
        (unit->confidence == FRENZIED &&
         forbid(attempt->play, "frenzy",
                "[frenzied-cannot-withdraw] %s{unit} is frenzied, and will not.", NAME(unit))) ||
        !spend_once(attempt, unit, HAD_WITHDRAWAL, "withdrawn"))
        return false;
    plan_withdrawal(attempt, retire(attempt->play->book, attempt->body));
    unit->cover = attempt->order->cover;
    return true;
}

bool attempt_down(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    bool passed;
    if (attempt->order->cover >= 0)
        unit->cover = attempt->order->cover;
    if (!spend_one(attempt, unit, TO_GO_DOWN) ||
        !go_in_position(attempt->play, unit, is_mounted(attempt->body), &passed))
        return false;
    measure(attempt->outcome, M_PASSED, passed);
    return true;
}

bool attempt_up(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    if (!has(unit, T_IN_POSITION) && !has(unit, T_PRONE))
        return refuse(attempt->play->error, "position",
                      "[not-in-position] %s{unit} is not in position.", NAME(unit));
    unit->traits &= ~LYING;
    return spend_one(attempt, unit, TO_SHIFT);
}

static bool take_formation(struct attempt *attempt, struct unit *unit)
{
    const struct order *order = attempt->order;
    if (order->form.formation == DISORGANIZED)
        return refuse(attempt->play->error, "formation",
                      "[ordered-into-disorder] No unit is ordered into disorganized; the umpire "
                      "can `set` it.");
    if (order->form.formation > OPEN && !is_troops(attempt->play, unit, "form up"))
        return false;
    if (order->form.formation >= 0)
        set_formation(unit, order->form.formation);
    unit->ranks = order->form.ranks ? order->form.ranks : unit->ranks;
    unit->width = order->form.width ? order->form.width : unit->width;
    return (order->form.formation < 0 && !order->form.ranks && !order->form.width) ||
           body_possible(attempt->play->book, attempt->body, attempt->play->error);
}

/* Whether no friend stands between its guns and the nearest enemy. A square's ranks are all round.
 */
static bool is_exposed(const struct attempt *attempt)
{
    const struct game *game = attempt->game;
    const struct unit *unit = unit_of(attempt, 0);
    if (attempt->order->form.exposed)
        return attempt->order->form.exposed == EXPOSED;
    if (!jammed_guns(unit) || !is_placed(game, unit) || unit->formation == SQUARE)
        return false;
    const struct unit *enemy = nearest_enemy(game, unit, NULL);
    if (!enemy)
        return false;
    const struct ray ray = ray_between(unit->place.centre, enemy->place.centre);
    EACH_UNIT (game, other)
        if (other->id != unit->id && same_side(unit, other) && stands_on_table(game, other) &&
            !(other->traits & (TRAIT(T_HIDDEN) | TRAIT(T_AIRBORNE))) &&
            ray_meets(&ray, &other->place))
            return false;
    return true;
}

bool attempt_reorganise(struct attempt *attempt)
{
    struct body *body = attempt->body;
    struct unit *unit = &body->unit;
    const int confidence = unit->confidence;
    const struct unit before = *unit;
    const bool wheels = attempt->order->goal.kind;
    if (!has_place_for_goal(attempt) || !take_formation(attempt, unit) ||
        !spend_one(attempt, unit, TO_REORGANISE) || (wheels && !wheel_unit(attempt)))
        return false;
    /* A crowd that only sorts itself out finds its own room. */
    const bool sorts = unit->formation == DISORGANIZED;
    if (sorts)
        set_formation(unit, OPEN);
    if ((!sorts || wheels) && !keeps_room(attempt, before, wheels ? "to wheel" : "to form so"))
        return false;
    clear_jams(attempt->play, unit, is_exposed(attempt));
    restore_guns(attempt->play, unit);
    treat_wounded(attempt->play, unit, care_of(unit));
    scatter(attempt->play, unit, body->part, body->parts, true);
    share_confidence(unit, confidence, body->part, body->parts);
    return true;
}

bool attempt_ride(struct attempt *attempt)
{
    struct body *body = attempt->body;
    struct unit *unit = &body->unit;
    const struct unit before = *unit;
    const bool mounts = attempt->order->kind == ORDER_MOUNT;
    assegai_error *error = attempt->play->error;
    if (!has(unit, T_CAVALRY) && (mounts || !is_mounted(body)))
        return refuse(error, "cavalry",
                      "[no-horses] %s{unit} has no horses: `set` it `cavalry` if it should.",
                      NAME(unit));
    if (mounts ? has(unit, T_MOUNTED) : !is_mounted(body))
        return refuse(error, "cavalry", "[riders-already-so] %s{unit} is %s{state} already.",
                      NAME(unit), mounts ? "mounted" : "on foot");
    set_trait(unit, T_MOUNTED, mounts);
    if (mounts)
        unit->traits &= ~LYING;
    if (!formation_possible(attempt->play->book, unit, error) ||
        !spend_one(attempt, unit, TO_SHIFT) ||
        !keeps_room(attempt, before, mounts ? "to mount" : "to dismount"))
        return false;
    for (int i = 0; i < body->parts && !attempt->thwarted; i++)
        set_trait(body->part[i], T_MOUNTED, mounts);
    return true;
}

bool attempt_fly(struct attempt *attempt)
{
    struct body *body = attempt->body;
    const struct unit before = body->unit;
    if (body->parts)
        return refuse(
            attempt->play->error, "flyers",
            "[formation-cannot-fly] A joined formation cannot fly: `split` %s{unit} first.",
            NAME(&body->unit));
    return take_off(attempt->play, &body->unit) && spend_one(attempt, &body->unit, TO_SHIFT) &&
           keeps_room(attempt, before, "in the air");
}

/* Until there are turns, it is the player who says when a disabled machine comes down. */
bool attempt_land(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const struct unit before = *unit;
    if (!has(unit, T_AIRBORNE))
        return refuse(attempt->play->error, "flyers", "[not-airborne] %s{unit} is not in the air.",
                      NAME(unit));
    if ((attempt->turn.number || !has(unit, T_DISABLED)) && !spend_one(attempt, unit, TO_SHIFT))
        return false;
    unit_moved(unit);
    come_down(unit);
    return has(unit, T_DISABLED) || keeps_room(attempt, before, "to land");
}
