/* A unit runs into a joined formation that is standing already, and becomes one of its parts. */
#include "game/attempts.h"
#include "game/march.h"
#include "game/places.h"

/* A known enemy on the straight way there, or NULL. */
static const struct unit *enemy_between(const struct game *game, const struct unit *unit,
                                        const struct unit *whole)
{
    struct ray ray = ray_between(unit->place.centre, whole->place.centre);
    EACH_UNIT (game, other)
        if (are_enemies(unit, other) && is_known_to(other, unit->side) && !has(other, T_AIRBORNE) &&
            stands_on_table(game, other) && ray_meets(&ray, &other->place))
            return other;
    return NULL;
}

static bool can_reach(struct attempt *attempt, const struct unit *unit, const struct unit *whole)
{
    const struct game *game = attempt->game;
    if (is_placed(game, unit) != is_placed(game, whole))
        return refuse(attempt->play->error, "table",
                      "[not-on-table] %s{unit} is not on the table: `place` it first.",
                      NAME(is_placed(game, unit) ? whole : unit));
    if (!is_placed(game, unit))
        return true;
    if (!is_beside(attempt, unit, &whole->place, move_of(game->book, unit) * INCH, NAME(whole)))
        return false;
    const struct unit *enemy = enemy_between(game, unit, whole);
    return !(enemy || is_way_closed(game, unit, whole)) ||
           !forbid(attempt->play, "table",
                   "[way-blocked] %s{unit} cannot run into %s{target}: %s{obstacle} is in the way.",
                   NAME(unit), NAME(whole), enemy ? NAME(enemy) : "closed ground");
}

static bool has_room_for(struct attempt *attempt, struct body *whole, struct unit *unit)
{
    assegai_error *error = attempt->play->error;
    struct unit *part[MAX_PARTS];
    struct unit joined = whole->unit;
    if (whole->parts == MAX_PARTS)
        return over_limit(error,
                          "[too-many-parts] %s{unit} has %d{limit} parts, and may have no more.",
                          NAME(&joined), MAX_PARTS);
    for (int i = 0; i <= whole->parts; i++)
        part[i] = i < whole->parts ? whole->part[i] : unit;
    set_trait(&joined, T_MOUNTED, has(unit, T_MOUNTED));
    return parts_fit(part, whole->parts + 1, error) &&
           formation_possible(attempt->play->book, &joined, error);
}

int furthest_entry(const struct game *game, const struct unit *unit)
{
    return move_of(game->book, unit) * INCH;
}

/* It costs the unit a move, and the formation nothing. The unit fires no more in this turn. */
bool attempt_enter(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0), *whole = unit_of(attempt, 1);
    if (!may_be_part(attempt, 0, whole) || !has_anyone(whole, attempt->play->error) ||
        !fit_to_act(attempt->play, unit, TO_REORGANISE) || !spend_one(attempt, unit, TO_MOVE) ||
        !has_room_for(attempt, &attempt->body[1], unit) || !can_reach(attempt, unit, whole))
        return false;
    set_trait(whole, T_HIDDEN, has(whole, T_HIDDEN) && has(unit, T_HIDDEN));
    whole->traits |= unit->traits & TRAIT(T_PANIC_DUE);
    unit->moves++;
    if (in_turn(attempt, unit)) {
        unit->act.finished = !attempt->turn.phase;
        unit->act.fired |= SHOT_SMALL_ARMS | SHOT_GUNS;
    }
    return true;
}

void keep_enter(struct game *game, const struct attempt *attempt)
{
    struct unit part = *unit_of(attempt, 0);
    part.joined = unit_of(attempt, 1)->id;
    put_unit(game, &part);
    put_whole(game, unit_of(attempt, 1));
}
