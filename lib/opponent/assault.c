/* The doctrines of those who close to fight, assault and flank: whom to charge, when, and with
 * whose help. */
#include "game/baggage.h"
#include "game/lane.h"
#include "opponent/drill.h"

#define MOST_PARTNERS 3
#define OUT_WIDE (7 * INCH) /* of the flank that a horn goes round */

static bool can_get_at(const struct game *game, const struct unit *unit, const struct unit *enemy)
{
    if (is_baggage(game->book, enemy) && escort_of(game, enemy))
        return false;
    if (is_machine(unit))
        return !is_machine(enemy) && !has(enemy, T_AIRBORNE);
    if (game->book->rule[R_NUMBERS] && !is_machine(enemy) && unit->confidence != FRENZIED &&
        is_handful(fit(unit), figures_in(game, enemy)))
        return false;
    return is_flyer(unit) ||
           (!has(enemy, T_AIRBORNE) && !(is_machine(enemy) && enemy->mobility == WALKER));
}

/* The nearest, counting those who are already beaten, or behind something, as further off. */
struct foe *best_quarry(struct actor *actor)
{
    struct foe *best = NULL;
    int least = INT32_MAX;
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++) {
        if (!can_get_at(actor->game, actor->unit, foe->unit))
            continue;
        if (foe->unit->id == actor->mark)
            return foe;
        int distance = foe->range + (heart_of(actor->game, foe->unit) >= BROKEN) * 18 * INCH +
                       is_commander(foe->unit) * 8 * INCH;
        if (distance < least && foe->range < 24 * INCH)
            distance += !look_at(actor, foe)->sight * 6 * INCH;
        best = distance < least ? foe : best;
        least = min_int(least, distance);
    }
    return best;
}

static void begin_charge(struct actor *actor, enum order_kind kind, const struct unit *enemy)
{
    struct order *order = order_to(actor->go, kind, actor->unit->id, enemy->id);
    order->charge = (struct charge_order){{range_for(actor, enemy)}};
}

static bool would_join(const struct actor *actor, const struct unit *other,
                       const struct unit *enemy)
{
    const struct game *game = actor->game;
    if (!is_within(other->place.centre, enemy->place.centre, 24 * INCH + reach_of(&enemy->place)))
        return false;
    const struct activation act = activation_of(game, other);
    if (other->side != actor->unit->side || other->id == actor->unit->id || other->suppression ||
        is_machine(other) || has(other, T_GROUP) || !stands_on_table(game, other) ||
        (game->turn.phase ? act.declared != enemy->id : act.actions || act.finished) ||
        (mark_of(game, other) && mark_of(game, other) != enemy->id))
        return false;
    const enum doctrine doctrine = doctrine_of(game, other);
    return (doctrine == ASSAULT || doctrine == FLANK) &&
           gap_between(other, enemy) <= charge_reach(game->book, other);
}

/* Each partner is checked before any die is rolled. Enough is three to one. */
static void find_partners(struct actor *actor, const struct unit *enemy)
{
    struct go *go = actor->go;
    struct order *order = &go->order;
    const int enough = 3 * figures_in(actor->game, enemy);
    int figures = fit(actor->unit);
    EACH_UNIT (actor->game, other) {
        if (figures >= enough || order->actors > MOST_PARTNERS)
            return;
        if (!would_join(actor, other, enemy))
            continue;
        order->charge.range[order->actors] = NO_DISTANCE;
        order->unit[order->actors++] = other->id;
        order->unit[order->units++] = enemy->id;
        go->steps += 64;
        if (game_check(actor->game, go->play, order)) {
            figures += fit(other);
            continue;
        }
        order->units--;
        order->unit[--order->actors] = enemy->id;
    }
}

bool try_charge(struct actor *actor, struct foe *foe)
{
    struct go *go = actor->go;
    const struct unit *enemy = foe->unit;
    const bool declares = actor->game->turn.phase == PHASE_DECLARE;
    const struct sighting *sighting = look_at(actor, foe);
    if (!sighting->sight || (declares && actor->act.declared))
        return false;
    begin_charge(actor, declares ? ORDER_DECLARE : ORDER_CHARGE, enemy);
    if (!declares && actor->placed && !is_machine(actor->unit))
        find_partners(actor, enemy);
    if (!give(go))
        return false;
    if (sighting->aspect)
        return because(go, "their %s is open", sighting->aspect == IN_FLANK ? "flank" : "rear");
    return because(go, "they are %s\" off, and within reach", INCHES(sighting->gap));
}

/* Whether nothing would bar its charge, once it faced that way. */
static bool has_lane_to(struct actor *actor, const struct unit *enemy)
{
    struct play quiet = quietly(actor->go->play);
    struct path path = {0};
    begin_charge(actor, ORDER_CHARGE, enemy);
    return find_path(actor->game, &quiet, &actor->go->order, actor->unit, enemy, &path);
}

/* With one action left it may still make a half charge, so from close by it steps up first, if that
 * spares it the fire. */
bool charge_home(struct actor *actor, struct foe *quarry)
{
    const struct rulebook *book = book_of(actor);
    const int gap = look_at(actor, quarry)->gap, phase = actor->game->turn.phase;
    const int die = combat_die(book, actor->unit), reach = charge_reach(book, actor->unit);
    const bool halves = !phase && book->rule[R_HALF_CHARGE];
    if (phase && phase != PHASE_DECLARE)
        return false;
    if (actor->orders->charge_within != NO_DISTANCE)
        return gap <= actor->orders->charge_within && try_charge(actor, quarry);
    if (halves && !book->rule[R_CLOSING_FIRE] && !actor->act.actions && gap > 2 * INCH &&
        gap <= (move_of(book, actor->unit) + 3) * INCH && actor->unit->confidence != SHAKEN &&
        close_with(actor, quarry, 0))
        return true;
    if (actor->act.actions && !phase ? !halves || gap > die * INCH : gap > reach)
        return false;
    if (try_charge(actor, quarry))
        return true;
    return !phase && quarry->sighting.sight && quarry->sighting.arc &&
           has_lane_to(actor, quarry->unit) && try_facing(actor, quarry->unit) &&
           so_as(actor->go, "to be able to charge %s", MENTION(actor->go, quarry->unit));
}

/* Whether a charge is worth looking into. The range is between centres, which a deep unit keeps far
 * apart. */
static bool is_near(const struct actor *actor, const struct foe *foe)
{
    const int reach = charge_reach(book_of(actor), actor->unit);
    const int depth = actor->unit->place.half_depth + foe->unit->place.half_depth;
    return actor->orders->charge_within != NO_DISTANCE ||
           foe->range < reach + max_int(reach, depth);
}

bool assault(struct actor *actor)
{
    struct foe *quarry = best_quarry(actor);
    const struct objective *objective = objective_for(actor);
    const bool near = quarry && is_near(actor, quarry);
    if (actor->unit->formation == SQUARE && !has(actor->unit, T_GROUP) && is_time_to_move(actor) &&
        try_formation(actor, LINE))
        return so_as(actor->go, "to attack");
    if (objective && is_last_call(actor, objective) &&
        !(quarry &&
          distance_between(quarry->unit->place.centre, objective->at) <= 2 * HELD_WITHIN) &&
        make_for(actor, objective))
        return true;
    if (quarry && near && charge_home(actor, quarry))
        return true;
    for (struct foe *foe = actor->foe; near && foe < actor->foe + min_int(3, actor->foes); foe++)
        if (foe != quarry && !actor->mark && heart_of(actor->game, foe->unit) < BROKEN &&
            look_at(actor, foe)->gap <= quarry->sighting.gap + 2 * INCH && !foe->sighting.arc &&
            charge_home(actor, foe))
            return true;
    if (reach_of_fire(book_of(actor), actor->unit) &&
        best_target(actor, reach_of_fire(book_of(actor), actor->unit)) && fire(actor))
        return true;
    if (objective && (!quarry || heart_of(actor->game, quarry->unit) >= BROKEN))
        return make_for(actor, objective);
    /* One who cannot charge may still get closer to fire. */
    if (!quarry && actor->foes && actor->unit->doctrine == ASSAULT &&
        reach_of_fire(book_of(actor), actor->unit))
        quarry = actor->foe;
    return quarry && close_with(actor, quarry, 0);
}

/* A horn keeps out beside its enemy until it is past his front. */
bool flank(struct actor *actor)
{
    struct foe *quarry = actor->placed ? best_quarry(actor) : NULL;
    const struct box *place = quarry ? &quarry->unit->place : NULL;
    if (!quarry || arc_of(quarry->unit, actor->unit->place.centre) != IN_FRONT ||
        arc_of(quarry->unit, point_beside(place, 0, -MAX_DISTANCE)) == IN_FRONT ||
        quarry->range < reach_of(place) + OUT_WIDE)
        return assault(actor);
    const int hand = seen_from(place, actor->unit->place.centre).x < 0 ? -1 : 1;
    const struct point wide = point_beside(place, hand * (place->half_width + OUT_WIDE), 0);
    return (is_on(actor->game->table, wide) &&
            march(actor, wide, NULL, 0, "to go round the flank of %s",
                  MENTION(actor->go, quarry->unit))) ||
           assault(actor);
}
