#include "game/aftermath.h"
#include "game/attempts.h"
#include "game/bearings.h"
#include "game/places.h"
#include "game/turn.h"

#define FURTHEST_BACK (36 * INCH) /* to get clear of friends */

/* The unit as the game now has it, with its figures; or NULL if it is not on the table. */
static struct unit *fetch(const struct game *game, const struct unit *unit, struct body *body)
{
    const struct unit *stored = unit_by_id(game, whole_id(unit));
    return stored && stands_on_table(game, stored) && muster(game, stored, body, NULL) ? &body->unit
                                                                                       : NULL;
}

static void move_to(struct game *game, int id, struct box place)
{
    struct unit unit = *unit_by_id(game, id);
    put_on_table(game->table, &unit, place);
    put_whole(game, &unit);
    settle_place(game, id);
}

/* Shortens a ray to where closed ground or a unit stops the seeker. */
static void clear_way(const struct seeker *seeker, struct ray *ray, struct path *path)
{
    struct hindrance stop;
    struct route route;
    path->legs = path->toll = path->opens = path->may_open = 0;
    if (!has(seeker->unit, T_AIRBORNE)) {
        route_along(seeker->game->table, ray, seeker->mover, &route);
        ray->length = route.length;
        *path = route.path;
    }
    ray->length = open_run(seeker, ray, &stop);
}

/* A unit that is falling back, and its way before anything cuts that short. */
struct retreat {
    struct seeker seeker;
    struct ray ray;
};

/* `enemy` may be NULL, for the nearest. */
static struct retreat retreat_from(const struct game *game, const struct unit *unit,
                                   const struct unit *enemy)
{
    enemy = enemy && is_placed(game, enemy) ? enemy : nearest_enemy(game, unit, NULL);
    struct retreat retreat = {seeker_for(game, unit), ray_away(&unit->place, enemy)};
    retreat.seeker.overhang = 2 * MAX_DISTANCE;
    retreat.seeker.gives_way = retreat.seeker.unaware = true;
    return retreat;
}

static struct ray open_way_back(const struct retreat *retreat, int length)
{
    struct ray ray = {retreat->ray.from, retreat->ray.way, length};
    struct path path;
    clear_way(&retreat->seeker, &ray, &path);
    return ray;
}

/* How far it goes to fall back so far and have room. Returns any hidden enemy in the way of that.
 */
static const struct unit *plan_retreat(const struct retreat *retreat, int distance, int *end)
{
    const struct ray ray = open_way_back(retreat, distance + FURTHEST_BACK);
    struct hindrance stop;
    distance = min_int(distance, ray.length);
    *end = first_room(&retreat->seeker, &ray, distance);
    if (*end == NO_ROOM)
        *end = max_int(0, last_room(&retreat->seeker, &ray, distance, &stop));
    return hidden_in_way(&retreat->seeker, &ray, &(int){*end});
}

const struct unit *hidden_behind(const struct game *game, const struct unit *unit, int distance)
{
    int end;
    if (!distance || !is_placed(game, unit))
        return NULL;
    const struct retreat retreat = retreat_from(game, unit, NULL);
    return plan_retreat(&retreat, distance, &end);
}

bool is_cut_off(const struct game *game, const struct unit *unit)
{
    const struct retreat retreat = retreat_from(game, unit, NULL);
    const int move = max_int(6, move_of(game->book, unit)) * INCH;
    return open_way_back(&retreat, move).length < move;
}

/* Shaken and broken troops who see an enemy fall back may try to rally themselves. */
static void note_witnesses(struct game *game, const struct unit *beaten)
{
    EACH_UNIT (game, other) {
        const int level = are_enemies(beaten, other) && stands_on_table(game, other)
                              ? level_in(game, other)
                              : CONFIDENT;
        if ((level != SHAKEN && level != BROKEN) || !has_sight(game, other, beaten))
            continue;
        struct unit witness = *other;
        witness.act = activation_of(game, other);
        witness.act.had |= HAD_SIGHT_OF_RETREAT;
        put_unit(game, &witness);
    }
}

/* Moves a unit back from `enemy`, or from the nearest if NULL. It finds any hidden in its way. */
static void give_way(struct game *game, const struct unit *who, const struct unit *enemy,
                     int distance, bool by_choice)
{
    struct body body;
    int end;
    const struct unit *unit = distance ? fetch(game, who, &body) : NULL;
    if (!unit)
        return;
    if (!by_choice)
        note_witnesses(game, unit);
    const struct retreat retreat =
        retreat_from(game, unit, enemy ? unit_by_id(game, enemy->id) : NULL);
    while (reveal_found(game, plan_retreat(&retreat, distance, &end)))
        continue;
    move_to(game, unit->id, box_on(retreat.seeker.box, &retreat.ray, end));
}

/* Moves a charger that has covered `advance` of the `range` to its target. */
static void come_on(struct game *game, const struct unit *who, const struct unit *target,
                    int advance, int range)
{
    struct body body;
    const struct unit *unit = advance || !range ? fetch(game, who, &body) : NULL;
    if (!unit)
        return;
    struct seeker charger = seeker_for(game, unit);
    const struct ray ray = line_of_charge(target, &charger);
    const int distance = advance == range ? ray.length : min_int(ray.length, advance);
    struct box place = box_on(charger.box, &ray, distance);
    if (!is_on(game->table, place.centre))
        place = unit->place;
    put_place(game, unit->id, pulled_onto(game->table, place));
    settle_place(game, unit->id);
}

/* As far toward where its enemy stood as its best combat moves would take it. */
static void take_ground(struct game *game, const struct attempt *attempt, const struct unit *who,
                        const struct unit *fled)
{
    struct body body;
    struct hindrance stop;
    struct path path;
    const struct unit *unit = fetch(game, who, &body);
    if (!unit)
        return;
    struct seeker charger = seeker_for(game, unit);
    struct ray ray = line_of_charge(fled, &charger);
    struct play quiet = {game->book, .forced = true};
    const int best =
        (attempt->action.charge.half ? 1 : 2) * combat_move(combat_die(game->book, unit));
    int end;
    charger.unaware = true;
    do {
        ray.length = range_between(unit, fled);
        clear_way(&charger, &ray, &path);
        path_survey(&quiet, unit, &path);
        end = last_room(&charger, &ray, min_int(ray.length, path_distance(&path, best)), &stop);
    } while (end != NO_ROOM && reveal_found(game, hidden_in_way(&charger, &ray, &(int){end})));
    if (end != NO_ROOM)
        move_to(game, unit->id, box_on(charger.box, &ray, end));
}

void shift_fighters(struct game *game, const struct attempt *attempt)
{
    const struct charge_outcome *outcome = &attempt->outcome->charge;
    const int actors = attempt->order->actors, *range = attempt->action.charge.range;
    const struct unit *defender = unit_of(attempt, actors), *foremost = unit_of(attempt, 0);
    const bool charged = attempt->order->kind != ORDER_MELEE, placed = is_placed(game, defender);
    const bool fled = outcome->result == FLED;
    for (int i = actors - 1; charged && placed && outcome->result != BALKED && i >= 0; i--) {
        const bool arrived = outcome->arrived & BIT(i);
        foremost = arrived ? unit_of(attempt, i) : foremost;
        if (!arrived || !fled)
            come_on(game, unit_of(attempt, i), defender,
                    max_int(0, outcome->advance[i] - (arrived ? 0 : outcome->back[i])), range[i]);
    }
    give_way(game, defender, foremost, outcome->defender_back, attempt->action.charge.withdraws);
    for (int i = 0; i < actors; i++) {
        if (charged && !(outcome->arrived & BIT(i))) {
            give_way(game, unit_of(attempt, i), defender,
                     max_int(0, outcome->back[i] - outcome->advance[i]), false);
            continue;
        }
        if (fled && placed)
            take_ground(game, attempt, unit_of(attempt, i), defender);
        give_way(game, unit_of(attempt, i), defender, outcome->back[i], false);
    }
}

void shift_target(struct game *game, const struct attempt *attempt)
{
    give_way(game, unit_of(attempt, 1), unit_of(attempt, 0), attempt->outcome->fire.back, true);
}

void shift_outflanked(struct game *game, const struct attempt *attempt)
{
    give_way(game, unit_of(attempt, 0), unit_of(attempt, 1), attempt->outcome->charge.defender_back,
             false);
}

void shift_withdrawn(struct game *game, const struct attempt *attempt)
{
    give_way(game, unit_of(attempt, 0), NULL, attempt->outcome->value[M_DISTANCE], true);
}

void keep_on_table(struct game *game, const struct attempt *attempt, keep_fn *shift)
{
    const struct order *order = attempt->order;
    for (int i = 0; i < order->units; i++)
        note_left(game, unit_of(attempt, i)->id);
    if (shift)
        shift(game, attempt);
    if (attempt->found)
        reveal_found(game, unit_by_id(game, attempt->found));
    for (int i = 0; i < order->units; i++) {
        const int id = unit_of(attempt, i)->id;
        settle_place(game, id);
        if (!is_fire(order->kind))
            find_hidden(game, id);
    }
}
