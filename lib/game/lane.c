#include "game/lane.h"

#define NARROWEST_SCREEN (3 * INCH) /* a man or two hide nobody */

struct ray line_of_charge(const struct unit *target, struct seeker *charger)
{
    const struct unit *unit = charger->unit;
    struct ray ray = ray_toward(&unit->place, target->place.centre);
    int span[2];
    if ((unit->formation != LINE && unit->formation != MASS) ||
        arc_of(unit, target->place.centre) != IN_FRONT)
        charger->box.facing = bearing_of(ray.way);
    if (overlaps_along(&charger->box, &ray, &target->place, span))
        ray.length = span[0];
    return ray;
}

bool takes_part(const struct order *order, const struct unit *unit)
{
    for (int i = 0; i <= order->actors; i++)
        if (order->unit[i] == unit->id)
            return true;
    return false;
}

/* Whether the box lies on the line; or beside it, where another does on the other hand. */
static bool bars_line(const struct ray *line, const struct box *box, bool beside[2])
{
    const struct ray left = ray_beside(*line, -1), right = ray_beside(*line, 1);
    beside[0] = beside[0] || ray_meets(&left, box);
    beside[1] = beside[1] || ray_meets(&right, box);
    return beside[0] && beside[1];
}

/* A wreck, or a unit that does not stand aside, is in the way if the line between centres runs
 * through it, unless the charger would reach the target first; and an enemy is if the charger would
 * run into it well before the target. */
static struct hindrance first_in_way(const struct seeker *charger, const struct order *order,
                                     const struct unit *target, struct ray ray)
{
    const struct game *game = charger->game;
    const struct unit *unit = charger->unit;
    const struct ray between = ray_between(unit->place.centre, target->place.centre);
    const int margin = reach_of(&charger->box) + KEEPS_OFF;
    struct nearby nearby = nearby_in(game, bounds_between(ray.from, target->place.centre, margin));
    bool beside[2] = {false, false};
    int span[2];
    for (const struct unit *other; (other = next_nearby(&nearby));) {
        if (other->size && other->left.half_width && !has(unit, T_AIRBORNE) &&
            bars_line(&between, &other->left, beside))
            return (struct hindrance){BY_WRECK, other};
        if (passes_wide(&charger->box, &between, &other->place, KEEPS_OFF) ||
            takes_part(order, other) || other->id == unit->id || other->id == target->id ||
            has(other, T_AIRBORNE) != has(unit, T_AIRBORNE) || stands_aside(other, unit) ||
            (has(other, T_HIDDEN) && are_enemies(unit, other)) || !stands_on_table(game, other))
            continue;
        const bool meets = overlaps_along(&charger->box, &ray, &other->place, span);
        if ((!(meets && span[0] > ray.length) && bars_line(&between, &other->place, beside)) ||
            (are_enemies(unit, other) && meets && span[1] > KEEPS_OFF &&
             max_int(0, span[0]) < ray.length - KEEPS_OFF))
            return (struct hindrance){BY_UNIT, other};
    }
    return (struct hindrance){UNHINDERED};
}

/* Footprints may overhang closed ground, so it is sought all the way between the centres. */
static const struct terrain *closed_between(const struct game *game, const struct unit *unit,
                                            const struct unit *target)
{
    const struct ray between = ray_between(unit->place.centre, target->place.centre);
    struct route route;
    if (has(unit, T_AIRBORNE) || has(target, T_AIRBORNE))
        return NULL;
    route_of_charge(game->table, &between, mover_of(game->book, unit), &route);
    return route.closed;
}

bool find_path(const struct game *game, struct play *play, const struct order *order,
               const struct unit *unit, const struct unit *target, struct path *path)
{
    struct seeker charger = seeker_for(game, unit);
    struct ray ray = line_of_charge(target, &charger);
    struct route route;
    ray.length = max_int(0, ray.length);
    const struct hindrance other = first_in_way(&charger, order, target, ray);
    if (other.kind &&
        forbid(play, "table",
               "[charge-blocked] %s{unit} cannot charge %s{target}: %s{obstacle} is in the way.",
               NAME(unit), NAME(target), hindrance_text(&charger, &other).text))
        return false;
    const struct hindrance ground = {BY_GROUND, NULL, closed_between(game, unit, target)};
    if (ground.terrain &&
        forbid(play, "terrain",
               "[charge-impassable] %s{unit} cannot charge %s{target}: %s{mover} cannot cross "
               "%s{obstacle}.",
               NAME(unit), NAME(target), mover_names[charger.mover],
               hindrance_text(&charger, &ground).text))
        return false;
    if (path->legs || has(unit, T_AIRBORNE) || has(target, T_AIRBORNE))
        return true;
    route_of_charge(game->table, &ray, charger.mover, &route);
    *path = route.path;
    return true;
}

/* A melee that is undecided goes on, if either could have got at the other. */
bool may_come_to_grips(const struct game *game, struct play *play, const struct unit *unit,
                       const struct unit *target)
{
    const struct terrain *closed = closed_between(game, unit, target);
    return !closed ||
           (unit->act.locked_with == target->id && !closed_between(game, target, unit)) ||
           !forbid(play, "terrain",
                   "[melee-impassable] %s{unit} cannot get at %s{target}: %s{mover} cannot cross "
                   "the %s{terrain}.",
                   NAME(unit), NAME(target), mover_names[mover_of(game->book, unit)],
                   closed->entry.name);
}

const struct unit *screen_of(const struct game *game, const struct unit *charger,
                             const struct unit *enemy)
{
    const struct ray line = ray_between(charger->place.centre, enemy->place.centre);
    struct nearby nearby = nearby_in(game, bounds_between(line.from, enemy->place.centre, 0));
    const struct unit *screen = NULL;
    if (has(charger, T_AIRBORNE) || has(enemy, T_AIRBORNE))
        return NULL;
    for (const struct unit *other; (other = next_nearby(&nearby));)
        if (stands_aside(other, charger) && 2 * other->place.half_width >= NARROWEST_SCREEN &&
            !(other->traits & (TRAIT(T_AIRBORNE) | TRAIT(T_HIDDEN))) &&
            stands_on_table(game, other) && ray_meets(&line, &other->place) &&
            (!screen || range_between(charger, other) > range_between(charger, screen)))
            screen = other;
    return screen;
}

int screened_gap(const struct game *game, const struct unit *charger, const struct unit *target,
                 int gap)
{
    const struct unit *screen = screen_of(game, charger, target);
    return screen ? max_int(1, gap - gap_between(charger, screen)) : 0;
}
