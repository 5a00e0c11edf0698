#include "game/bearings.h"

static bool can_see(struct play *play, const struct sighting *sighting, const struct unit *a,
                    const struct unit *b)
{
    return sighting->sight ||
           (!is_quiet(play) &&
            !forbid(play, "sight", "[no-sight] %s{unit} cannot see %s{target}, for %s{obstacle}.",
                    NAME(a), NAME(b), blind_text(sighting).text));
}

static void say_aspect(struct play *play, const struct sighting *sighting, struct aspect aspect,
                       const struct unit *a, const struct unit *b, bool closes)
{
    if (aspect.cover)
        say(play, "%s %s", cover_names[aspect.cover], cover_reason(sighting, aspect, b).text);
    if (aspect.enfiladed[DEFENDER] && !closes)
        say(play, "enfilading %s", NAME(b));
    else if (aspect.struck && (closes || is_machine(b)))
        say(play, "on the %s of %s", aspect.struck == IN_FLANK ? "flank" : "rear", NAME(b));
    if (closes && aspect.higher[ATTACKER] != aspect.higher[DEFENDER])
        say(play, "%s on higher ground", NAME(aspect.higher[ATTACKER] ? a : b));
}

/* A machine fires in any arc. */
static bool aim_on_table(const struct game *game, struct play *play, const struct fire_order *given,
                         struct action *action)
{
    struct fire_order *how = &action->fire;
    const struct unit *firer = &action->body->unit, *target = &target_of(action)->unit;
    const struct sighting sighting = sighting_of(game, firer, target);
    const enum struck arc = is_machine(firer) ? IN_FRONT : sighting.arc;
    const bool measured = given->range == NO_DISTANCE && !given->band && !given->range_die;
    if (!can_see(play, &sighting, firer, target) ||
        (arc == IN_REAR &&
         forbid(
             play, "arcs",
             "[target-to-rear] %s{target} is to the rear of %s{unit}, which must `wheel` to fire.",
             NAME(target), NAME(firer))))
        return false;
    const int range = carry_between(game, firer, target);
    how->range = measured ? range : given->range;
    how->to_flank |= arc == IN_FLANK;
    how->aspect = aspect_seen(&sighting, firer, target);
    if (firer->joined && !how->platoon && given->firing < 0 && how->to_flank)
        how->firing = action->body->stands_in.flank;
    if (!play->steps)
        return true;
    stage(play, "Measured");
    say(play, "%s\" between %s%s", INCHES(range),
        rule(play, R_NEAREST_EDGES) ? "edges (nearest-edges)" : "centres",
        measured ? "" : " (overridden)");
    if (arc == IN_FLANK)
        say(play, "to the flank of %s", NAME(firer));
    say_aspect(play, &sighting, how->aspect, firer, target, false);
    return true;
}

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

static bool takes_part(const struct order *order, const struct unit *unit)
{
    for (int i = 0; i <= order->actors; i++)
        if (order->unit[i] == unit->id)
            return true;
    return false;
}

/* Any unit or wreck is in the way if the line between centres runs through it; and an enemy is if
 * the charger would run into it well before the target. */
static struct hindrance first_in_way(const struct seeker *charger, const struct order *order,
                                     const struct unit *target, struct ray ray)
{
    const struct game *game = charger->game;
    const struct unit *unit = charger->unit;
    const struct ray between = ray_between(unit->place.centre, target->place.centre);
    const int margin = reach_of(&charger->box) + KEEPS_OFF;
    struct nearby nearby = nearby_in(game, bounds_between(ray.from, target->place.centre, margin));
    int span[2];
    for (const struct unit *other; (other = next_nearby(&nearby));) {
        if (other->size && other->left.half_width && !has(unit, T_AIRBORNE) &&
            ray_meets(&between, &other->left))
            return (struct hindrance){BY_WRECK, other};
        if (takes_part(order, other) || other->id == unit->id || other->id == target->id ||
            has(other, T_AIRBORNE) != has(unit, T_AIRBORNE) ||
            (has(other, T_HIDDEN) && are_enemies(unit, other)) || !stands_on_table(game, other))
            continue;
        if (ray_meets(&between, &other->place) ||
            (are_enemies(unit, other) && overlaps_along(&charger->box, &ray, &other->place, span) &&
             span[1] > KEEPS_OFF && max_int(0, span[0]) < ray.length - KEEPS_OFF))
            return (struct hindrance){BY_UNIT, other};
    }
    return (struct hindrance){UNHINDERED};
}

static bool is_nearest(const struct game *game, const struct sighting *sighting,
                       const struct unit *unit, const struct unit **nearest)
{
    *nearest = nearest_enemy(game, unit, NULL);
    return !*nearest || sighting->range <= range_between(unit, *nearest) ||
           sighting->gap <= gap_between(unit, *nearest);
}

static bool may_go_for(const struct game *game, struct play *play, const struct sighting *sighting,
                       const struct unit *unit, const struct unit *target)
{
    const struct unit *nearest;
    if (!can_see(play, sighting, unit, target))
        return false;
    if (unit->confidence == FRENZIED)
        return is_nearest(game, sighting, unit, &nearest) ||
               !forbid(play, "frenzy",
                       "[not-nearest-enemy] %s{unit} is frenzied, and goes for the nearest enemy: "
                       "%s{target}.",
                       NAME(unit), NAME(nearest));
    return sighting->arc == IN_FRONT ||
           !forbid(play, "arcs",
                   "[target-not-ahead] %s{target} is to the %s{arc} of %s{unit}, which must "
                   "`wheel` to charge it.",
                   NAME(target), sighting->arc == IN_FLANK ? "flank" : "rear", NAME(unit));
}

static bool find_path(const struct game *game, struct play *play, const struct order *order,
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
    if (has(unit, T_AIRBORNE) || has(target, T_AIRBORNE))
        return true;
    route_along(game->table, &ray, loosened(charger.mover), &route);
    if (route.length < ray.length &&
        forbid(play, "terrain",
               "[charge-impassable] %s{unit} cannot charge %s{target}: %s{mover} cannot cross "
               "%s{obstacle}.",
               NAME(unit), NAME(target), mover_names[charger.mover],
               hindrance_text(&charger, &(struct hindrance){BY_GROUND, NULL, route.closed}).text))
        return false;
    if (!path->legs) {
        *path = route.path;
        path->may_open = true;
    }
    return true;
}

static bool close_on_table(const struct game *game, struct play *play, const struct order *order,
                           int which, struct action *action)
{
    struct charge_order *charge = &action->charge;
    const struct unit *unit = &action->body[which].unit, *target = &target_of(action)->unit;
    const struct sighting sighting = sighting_of(game, unit, target);
    const bool measured = order->charge.range[which] == NO_DISTANCE;
    if (action->kind == A_MELEE) {
        if (sighting.gap > IN_CONTACT && unit->act.locked_with != target->id &&
            forbid(play, "table",
                   "[not-in-contact] %s{unit} is %s{#gap}\" from %s{target}: `charge` to get to "
                   "grips.",
                   NAME(unit), INCHES(sighting.gap), NAME(target)))
            return false;
    } else if (!may_go_for(game, play, &sighting, unit, target) ||
               !find_path(game, play, order, unit, target, &action->paths[which])) {
        return false;
    }
    charge->aspect[which] = aspect_seen(&sighting, unit, target);
    charge->face[which] =
        (uint8_t)(target->formation == SQUARE ? face_bearing(&target->place, unit->place.centre)
                                              : 0);
    charge->range[which] = measured ? sighting.gap : order->charge.range[which];
    if (!play->steps)
        return true;
    stage(play, "Measured");
    if (action->actors > 1)
        say(play, "%s", NAME(unit));
    say(play, "%s%s",
        sighting.gap ? phrase("a gap of %s\"", INCHES(sighting.gap)).text : "in contact",
        measured || action->kind == A_MELEE ? "" : " (overridden)");
    say_aspect(play, &sighting, charge->aspect[which], unit, target, true);
    return true;
}

/* A third unit fires at the chargers as they set off. */
static bool support_on_table(const struct game *game, struct play *play, struct action *action)
{
    const struct unit *unit = &action->body[action->bodies - 1].unit, *target = &action->body->unit;
    int *range = &action->charge.support_range;
    if (!are_placed(game, unit, target))
        return *range != NO_DISTANCE ||
               bad_input(
                   play->error,
                   "[needs-react-range] How far off is %s{unit}? Give it, as in `react %s 9`.",
                   NAME(unit), unit->name);
    const struct sighting sighting = sighting_of(game, unit, target);
    *range = *range == NO_DISTANCE ? carry_between(game, unit, target) : *range;
    return can_see(play, &sighting, unit, target) &&
           !(sighting.arc == IN_REAR && !is_machine(unit) &&
             forbid(play, "arcs",
                    "[cannot-react-to-rear] %s{target} is to the rear of %s{unit}, which cannot "
                    "react.",
                    NAME(target), NAME(unit)));
}

bool take_bearings(const struct game *game, struct play *play, const struct order *order,
                   struct action *action)
{
    if (!game->table ||
        (action->kind != A_FIRE && action->kind != A_MELEE && action->kind != A_CHARGE))
        return true;
    const struct unit *target = &target_of(action)->unit;
    if (action->kind == A_FIRE)
        return !are_placed(game, &action->body->unit, target) ||
               aim_on_table(game, play, &order->fire.how, action);
    for (int i = 0; i < action->actors; i++) {
        action->paths[i] = order->charge.path;
        if (are_placed(game, &action->body[i].unit, target) &&
            !close_on_table(game, play, order, i, action))
            return false;
    }
    action->charge.paths = action->paths;
    return action->bodies == action->actors + 1 || support_on_table(game, play, action);
}
