#include "opponent/arms.h"
#include "game/baggage.h"
#include "game/lane.h"
#include "rules/troops.h"

#define BANDS_WORTH_IT 3
#define SPEARMAN 100
#define FOR_FIREPOWER 60 /* each half point of it */
#define FOR_GUN 800
#define FOR_SIZE 1500
#define FOR_COMMAND 1000

bool closes_to_fight(const struct rulebook *book, const struct unit *unit)
{
    if (is_machine(unit) || !unit->count)
        return is_machine(unit) ? unit->mobility != AIR : unit->formation == MASS;
    const struct weapon *weapon = arms_of(book, unit);
    return !guns_at_hand(unit) &&
           (!weapon->firepower || (has(unit, T_IRREGULAR) && weapon->notes & NOTE_CLOSE));
}

bool can_get_at(const struct game *game, const struct unit *unit, const struct unit *enemy)
{
    return !(is_baggage(game->book, enemy) && escort_of(game, enemy)) &&
           may_engage(&(struct play){game->book}, unit, enemy, true);
}

bool has_lane(const struct game *game, const struct unit *unit, const struct unit *enemy,
              struct path *path)
{
    struct play quiet = {game->book};
    struct order alone;
    alone.actors = 1;
    alone.unit[0] = unit->id;
    alone.unit[1] = enemy->id;
    return find_path(game, &quiet, &alone, unit, enemy, path) && path_survey(&quiet, unit, path);
}

bool is_barred_from(const struct game *game, const struct unit *unit, struct point point)
{
    struct route route;
    if (!is_placed(game, unit) || has(unit, T_AIRBORNE))
        return false;
    const struct ray ray = ray_between(unit->place.centre, point);
    route_along(game->table, &ray, loosened(mover_of(game->book, unit)), &route);
    return route.closed;
}

int charge_reach(const struct rulebook *book, const struct unit *unit)
{
    return combat_move(combat_die(book, unit));
}

int band_of(const struct rulebook *book, const struct unit *unit)
{
    int band = 0;
    for (int i = 0; i < guns_at_hand(unit); i++)
        if (gun_of(book, unit, i)->kind == ARTILLERY)
            band = max_int(band, gun_of(book, unit, i)->band * INCH);
    for (int i = 0; !band && i < guns_at_hand(unit); i++)
        if (gun_of(book, unit, i)->kind == ROCKET && is_ready(book, unit->gun[i]))
            return gun_of(book, unit, i)->band * INCH / BANDS_WORTH_IT;
    return band ? band : band_size(book, unit);
}

int reach_of_fire(const struct rulebook *book, const struct unit *unit)
{
    if (guns_at_hand(unit))
        return BANDS_WORTH_IT * band_of(book, unit);
    const struct weapon *weapon = arms_of(book, unit);
    if (!weapon->firepower)
        return 0;
    return band_size(book, unit) * (weapon->notes & NOTE_CLOSE ? 1 : BANDS_WORTH_IT);
}

int turn_march(const struct rulebook *book, const struct unit *unit)
{
    return max_int(INCH, ACTIONS * move_of(book, unit) * INCH * 80 / 100);
}

int strength_of(const struct rulebook *book, const struct unit *unit)
{
    if (!fit(unit))
        return FOR_GUN * guns_at_hand(unit);
    const int each =
        (SPEARMAN + FOR_FIREPOWER * arms_of(book, unit)->firepower) * unit->quality / REGULAR;
    return fit(unit) * each + FOR_GUN * guns_at_hand(unit) +
           (is_machine(unit) ? FOR_SIZE * unit->hull : 0) + is_commander(unit) * FOR_COMMAND;
}

bool is_main_body(const struct game *game, const struct unit *unit)
{
    int lead = 0;
    EACH_UNIT (game, other) {
        const struct unit *whole = whole_of(game, other);
        if (other->side == unit->side && !whole->away && !has(whole, T_HIDDEN) && !is_beaten(other))
            lead += whole->id == unit->id ? fit(other) : -fit(other);
    }
    return lead > 0;
}

enum doctrine doctrine_of(const struct rulebook *book, const struct unit *unit)
{
    if (unit->doctrine)
        return unit->doctrine;
    if (is_commander(unit) || is_crew(book, unit))
        return SUPPORT;
    if (is_machine(unit))
        return unit->mobility == AIR ? SKIRMISH : HOLD;
    if (!closes_to_fight(book, unit))
        return is_formed(unit) || !has(unit, T_IRREGULAR) ? HOLD : SKIRMISH;
    return ASSAULT;
}
