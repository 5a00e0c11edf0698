#include "game/hiding.h"
#include "base/utf8.h"
#include "game/attempts.h"

#define GROUND_FOR_ONE (8 * INCH)

static bool has_room_in(struct play *play, const char *area, int size, int hidden)
{
    return hidden < max_int(1, size / GROUND_FOR_ONE) ||
           !forbid(play, "hidden-units",
                   "[area-full] Each 8\" of ground hides one unit (hidden-units), so %s{area}, "
                   "%s{#size}\" across, is full.",
                   area, INCHES(size));
}

/* An area that gives cover, has banks or blocks sight. A hill hides only what is behind it. */
static bool conceals(const struct table *table, int place, struct point point)
{
    const struct terrain *terrain = table->piece[place] ? terrain_of(table, place) : NULL;
    return terrain && !terrain->crossing &&
           (terrain->cover || terrain->banks || (terrain->sight && !terrain->height)) &&
           hold_of(table->piece[place], point) != OUTSIDE;
}

/* A circle's diameter, a rectangle's longer side, or the way between a polygon's furthest corners.
 */
static int size_of(const struct piece *piece)
{
    int size = 2 * piece->radius;
    for (int i = 0; i < piece->points; i++)
        for (int j = 0; j < i; j++)
            if (piece->outline != RECTANGLE || i == j + 1)
                size = max_int(size, distance_between(piece->point[i], piece->point[j]));
    return size;
}

static int friends_hidden_in(const struct game *game, const struct unit *unit, int place)
{
    int count = 0;
    EACH_UNIT (game, other)
        count += has(other, T_HIDDEN) && other->id != unit->id && other->side == unit->side &&
                 stands_on_table(game, other) && conceals(game->table, place, other->place.centre);
    return count;
}

static bool is_out_of_sight(const struct game *game, struct play *play, const struct unit *unit)
{
    EACH_UNIT (game, other)
        if (are_enemies(unit, other) && !has(other, T_HIDDEN) && stands_on_table(game, other) &&
            has_sight(game, other, unit))
            return !forbid(play, "hidden-units",
                           "[nothing-to-hide-in] %s{unit} has no ground to hide in, and %s{target} "
                           "can see it (hidden-units): `place` it in cover or out of sight.",
                           NAME(unit), NAME(other));
    return true;
}

/* Of the pieces that conceal its centre, the one with most room; or NO_MORE. */
static int hiding_place(const struct game *game, const struct unit *unit)
{
    const struct table *table = game->table;
    int best = NO_MORE, most_room = INT32_MIN;
    for (int place = 0; is_placed(game, unit) && place < table->pieces; place++) {
        if (!conceals(table, place, unit->place.centre))
            continue;
        const int room = max_int(1, size_of(table->piece[place]) / GROUND_FOR_ONE) -
                         friends_hidden_in(game, unit, place);
        best = room > most_room ? place : best;
        most_room = max_int(most_room, room);
    }
    return best;
}

bool has_room_to_hide(const struct game *game, struct play *play, const struct unit *unit)
{
    const struct table *table = game->table;
    const int place =
        rule(play, R_HIDDEN_UNITS) && !unit->area_size ? hiding_place(game, unit) : NO_MORE;
    return place == NO_MORE ||
           has_room_in(play, phrase("the %s", terrain_of(table, place)->entry.name).text,
                       size_of(table->piece[place]), friends_hidden_in(game, unit, place));
}

static bool may_hide(struct attempt *attempt, const char *area, int size, int here)
{
    const struct unit *unit = unit_of(attempt, 0);
    int army = 0, hidden = 0;
    EACH_UNIT (attempt->game, other)
        if (!other->joined && other->side == unit->side && is_alive(attempt->game, other)) {
            army++;
            hidden += has(other, T_HIDDEN);
        }
    if (3 * (hidden + 1) > army && forbid(attempt->play, "hidden-units",
                                          "[too-many-hidden] At most a third of an army may hide "
                                          "(hidden-units): %d{limit} of these %d{army}.",
                                          army / 3, army))
        return false;
    if (size != NO_DISTANCE)
        return has_room_in(attempt->play, area, size, here);
    if (hiding_place(attempt->game, unit) != NO_MORE)
        return has_room_to_hide(attempt->game, attempt->play, unit);
    if (*area)
        return bad_input(
            attempt->play->error,
            "[needs-area-size] How wide is %s{area}? Give it, as in `hide %s{unit} in %s 16`.",
            area, unit->name, area);
    return !is_placed(attempt->game, unit) || is_out_of_sight(attempt->game, attempt->play, unit);
}

/* A player does not know where the enemy has hidden; nor, without `force`, where the computer has.
 */
static bool knows_place_of(const struct attempt *attempt, const struct unit *other)
{
    return same_side(unit_of(attempt, 0), other) ||
           (!attempt->order->seat && (!other->computer || attempt->play->forced));
}

static bool has_computer_enemy(const struct game *game, const struct unit *unit)
{
    EACH_UNIT (game, other)
        if (are_enemies(unit, other) && computer_of(game, other->side) &&
            !computer_of(game, unit->side))
            return true;
    return false;
}

bool attempt_hide(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    const char *area = attempt->order->hide.area;
    int size = attempt->order->hide.size, here = 0;
    if (has(unit, T_HIDDEN))
        return refuse(attempt->play->error, "hidden",
                      "[already-hidden] %s{unit} is hidden already.", NAME(unit));
    if (has(unit, T_AIRBORNE))
        return refuse(attempt->play->error, "flyers",
                      "[cannot-hide-in-air] %s{unit} is in the air, and cannot hide: `land` first.",
                      NAME(unit));
    if (attempt->turn.number && has_computer_enemy(attempt->game, unit) &&
        forbid(attempt->play, "hidden",
               "[too-late-to-hide] Once turns have begun, the computer has seen %s{unit}, which "
               "cannot hide from it.",
               NAME(unit)))
        return false;
    EACH_UNIT (attempt->game, other)
        if (*area && knows_place_of(attempt, other) && utf8_same(other->area, area)) {
            size = size == NO_DISTANCE && other->area_size ? other->area_size : size;
            here += !other->joined && has(other, T_HIDDEN) && is_alive(attempt->game, other) &&
                    (!unit->side || !other->side || same_side(unit, other));
        }
    unit->area = area;
    unit->area_size = max_int(0, size);
    if (rule(attempt->play, R_HIDDEN_UNITS) && !may_hide(attempt, area, size, here))
        return false;
    set_trait(unit, T_HIDDEN, true);
    return true;
}

bool attempt_reveal(struct attempt *attempt)
{
    struct unit *unit = unit_of(attempt, 0);
    if (!has(unit, T_HIDDEN))
        return refuse(attempt->play->error, "hidden", "[not-hidden] %s{unit} is not hidden.",
                      NAME(unit));
    set_trait(unit, T_HIDDEN, false);
    return true;
}
