/* Choosing a target, and the way to fire at it. */
#include "game/baggage.h"
#include "game/shots.h"
#include "opponent/actor.h"
#include "rules/troops.h"

#define BANDS_IN_REACH 6 /* beyond which no fire tells */

#define FOR_MARK 113 /* per cent */
#define FOR_MARK_DUE 1000
#define HALF_AS_URGENT (52 * INCH) /* as one who is close by */

static int range_of_fire(const struct actor *actor, const struct sighting *sighting)
{
    return book_of(actor)->rule[R_NEAREST_EDGES] ? sighting->gap : sighting->range;
}

/* The share of a unit's worth that one more marker costs it. */
static int cost_of_marker(const struct unit *target)
{
    static const int per_cent[MAX_SUPPRESSION + 1] = {7, 9, 3, 0};
    return PER_CENT(per_cent[target->suppression]);
}

int worth_of_fire(struct actor *actor, const struct unit *firer, const struct unit *target,
                  const struct sighting *sighting)
{
    const struct rulebook *book = book_of(actor);
    const int range = range_of_fire(actor, sighting);
    struct fire_plan plan;
    if (!sighting->sight || (sighting->arc == IN_REAR && !is_machine(firer)) ||
        range > BANDS_IN_REACH * band_of(book, firer))
        return 0;
    struct fire_order order = fire_at(range, aspect_for(actor, sighting, firer, target));
    order.to_flank = sighting->arc && !is_machine(firer);
    /* A formation's rifles count for more than any guns that stand in it. */
    if (has(firer, T_GROUP) && guns_of_kind(book, firer, ARTILLERY) &&
        range <= 3 * band_size(book, firer) && !is_machine(target))
        order.arms = SMALL_ARMS_ONLY;
    actor->go->steps += FIRE_STEPS;
    if (!plan_best_fire(actor->go->play, firer, target, order, &plan))
        return 0;
    const struct fire_estimate fire = estimate_fire(book, firer, target, &plan);
    const int pinned =
        part_of(part_of(fire.marker, cost_of_marker(target)), share_at(target->confidence));
    return part_of(strength_of(book, target), fire.harm + pinned);
}

/* Those who are near matter more, since they do more harm. */
static int worth_as_target(struct actor *actor, struct foe *foe)
{
    if (look_at(actor, foe)->range > actor->orders->fire_within)
        return 0;
    const int worth =
        worth_of_fire(actor, actor->unit, in_full(actor->go, foe->unit), &foe->sighting);
    const bool marked = foe->unit->id == actor->task.mark && actor->task.kind == TASK_PIN;
    const int favour = !marked ? 100 : actor->task.due ? FOR_MARK_DUE : FOR_MARK;
    const int near = HALF_AS_URGENT;
    return worth ? 1 + (int)((int64_t)worth * favour / 100 * near / (near + foe->sighting.gap)) : 0;
}

int best_fire(struct actor *actor, struct foe **target)
{
    int most = 0;
    *target = NULL;
    if (!reach_of_fire(book_of(actor), actor->unit))
        return 0;
    EACH_FOE (actor, foe) {
        const int worth = worth_as_target(actor, foe);
        *target = worth > most ? foe : *target;
        most = max_int(most, worth);
    }
    return most;
}

static bool try_loads(struct actor *actor, const struct unit *firer, const struct foe *foe,
                      int band)
{
    struct go *go = actor->go;
    const struct rulebook *book = go->game->book;
    struct fire_order *how = &go->order.fire.how;
    const enum ammunition told =
        guns_of_kind(book, firer, ARTILLERY) ? actor->orders->ammunition : NO_AMMUNITION;
    const bool hard = is_machine(foe->unit) || foe->sighting.shelter || !is_formed(foe->unit);
    const enum ammunition loads[] = {
        range_of_fire(actor, &foe->sighting) <= band && !is_machine(foe->unit) ? CANISTER
                                                                               : NO_AMMUNITION,
        hard ? SHELL : SHRAPNEL, ROUND_SHOT};
    bool takes = false;
    for (int i = 0; i < guns_at_hand(firer); i++)
        takes |= takes_ammunition(gun_of(book, firer, i));
    how->ammunition = told;
    if (takes && told && give(go))
        return true;
    for (int i = !*loads; takes && !told && i < COUNT(loads); i++) {
        how->ammunition = loads[i];
        if (give(go))
            return true;
    }
    how->ammunition = NO_AMMUNITION;
    if ((!takes || is_machine(firer)) && give(go))
        return true;
    how->arms = SMALL_ARMS_ONLY;
    return !is_machine(firer) && foe->range <= band_size(book, firer) && give(go);
}

static bool fire_at_rate(struct actor *actor, enum order_kind kind, const struct unit *firer,
                         const struct foe *foe, int band, bool rapid)
{
    struct go *go = actor->go;
    struct order *order = order_to(go, kind, firer->id, foe->unit->id);
    struct fire_order *how = &order->fire.how;
    *how = (struct fire_order){range_for(actor, foe->unit), .firing = -1, .rapid = rapid};
    order->fire.face = 0;
    if (is_machine(firer) || (is_crew(go->game->book, firer) && guns_at_hand(firer)))
        return try_loads(actor, firer, foe, band);
    for (int volley = stands_to_volley(go->play, firer); volley >= 0; volley--) {
        how->volley = volley;
        how->situations = volley ? BIT(S_VOLLEY) : 0;
        if (give(go))
            return true;
    }
    return false;
}

static bool fire_with(struct actor *actor, enum order_kind kind, const struct unit *firer,
                      const struct foe *foe, int band)
{
    return (actor->orders->rapid && fire_at_rate(actor, kind, firer, foe, band, true)) ||
           fire_at_rate(actor, kind, firer, foe, band, false);
}

/* The parts of a formation that have something to bring to bear, in order. Returns how many. */
static int parts_that_bear(const struct actor *actor, enum order_kind kind, const struct foe *foe,
                           int *id)
{
    const struct game *game = actor->game;
    const struct shape shape = shape_of(actor->unit);
    const int parts = parts_in_firing_order(game, actor->unit, id);
    int count = 0;
    if (!parts)
        return 0;
    const struct frontage frontage =
        frontage_for(game, &game->unit[*id], shape, foe->unit, &(struct order){kind});
    for (int i = 0; i < parts; i++) {
        const struct unit *part = &game->unit[id[i]];
        if (has_guns_to_fire(game, part) || (!stands_at_guns(part) && has_places(part, frontage) &&
                                             !has_fired_small_arms(game, part, shape)))
            id[count++] = id[i];
    }
    return count;
}

static bool fire_by_parts(struct actor *actor, enum order_kind kind, const struct foe *foe)
{
    const struct game *game = actor->game;
    int id[MAX_PARTS];
    for (int i = 0, parts = parts_that_bear(actor, kind, foe, id); i < parts; i++) {
        const struct unit *part = &game->unit[id[i]];
        const int band = band_of(game->book, part), reach = reach_of_fire(game->book, part);
        if (range_of_fire(actor, &foe->sighting) <= (reach > band ? 2 * reach : reach) &&
            fire_with(actor, kind, part, foe, band))
            return true;
    }
    return false;
}

static bool fire_on(struct actor *actor, enum order_kind kind, const struct foe *foe, int band)
{
    return has(actor->unit, T_GROUP) ? fire_by_parts(actor, kind, foe)
                                     : fire_with(actor, kind, actor->unit, foe, band);
}

static bool may_have_fire_left(const struct actor *actor)
{
    const struct unit *unit = actor->unit;
    if (is_machine(unit))
        return has_fire_left(unit, actor->act) && !has(unit, T_GUNS_OUT);
    return !actor->act.fired ||
           (actor->act.fired != SHOT_ANY && (unit->formation == SQUARE || has(unit, T_GROUP)));
}

static bool has_face_for(struct actor *actor, enum order_kind kind, struct foe *foe)
{
    const struct unit *unit = actor->unit;
    int id[MAX_PARTS];
    if (has(unit, T_GROUP) && actor->act.fired && !parts_that_bear(actor, kind, foe, id))
        return false;
    if (unit->formation != SQUARE || !actor->placed || has(unit, T_GROUP))
        return look_at(actor, foe)->arc != IN_REAR || is_machine(unit);
    const int face = face_bearing(&unit->place, foe->unit->place.centre);
    return !(actor->act.fired & SHOT_FRONT_FACE << (face - 1));
}

static bool is_about_to_charge(struct actor *actor, const struct unit *enemy, int gap)
{
    const struct game *game = actor->game;
    return closes_to_fight(game->book, enemy) && !is_commander(enemy) &&
           !is_baggage(game->book, enemy) && gap <= charge_reach(game->book, enemy) &&
           enemy->suppression < ACTIONS && can_get_at(game, enemy, actor->unit) &&
           !is_barred_from(game, enemy, actor->unit->place.centre);
}

static const char *why_that_target(struct actor *actor, const struct foe *foe)
{
    const struct unit *enemy = in_full(actor->go, foe->unit);
    if (foe->heart >= BROKEN)
        return "nothing better is in sight";
    if (is_about_to_charge(actor, enemy, foe->sighting.gap))
        return "they can charge in their next go";
    if (is_commander(enemy))
        return "their commander is exposed";
    if (foe->heart == SHAKEN)
        return "they are close to breaking";
    return foe == actor->foe ? "they are the nearest" : "they are the best target that it has";
}

bool try_fire(struct actor *actor, enum order_kind kind, struct foe *only)
{
    const struct rulebook *book = book_of(actor);
    int worth[MOST_FOES] = {0};
    if (!may_have_fire_left(actor) || !reach_of_fire(book, actor->unit))
        return false;
    EACH_FOE (actor, foe)
        if ((!only || foe == only) && has_face_for(actor, kind, foe) && look_at(actor, foe)->sight)
            worth[foe - actor->foe] = worth_as_target(actor, foe);
    for (;;) {
        int best = 0;
        for (int i = 1; i < actor->foes; i++)
            best = worth[i] > worth[best] ? i : best;
        if (!worth[best])
            return false;
        if (fire_on(actor, kind, &actor->foe[best], band_of(book, actor->unit)))
            return because(actor->go, "%s", why_that_target(actor, &actor->foe[best]));
        worth[best] = 0;
    }
}
