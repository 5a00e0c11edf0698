/* Choosing a target, and the way to fire at it. */
#include "game/shots.h"
#include "opponent/go.h"
#include "rules/troops.h"

#define BANDS_WORTH_IT 3

static int band_of(const struct rulebook *book, const struct unit *unit)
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
    const struct weapon *weapon = arms_of(book, unit);
    if (guns_at_hand(unit))
        return BANDS_WORTH_IT * band_of(book, unit);
    if (!weapon->firepower)
        return 0;
    return band_size(book, unit) * (weapon->notes & NOTE_CLOSE ? 1 : BANDS_WORTH_IT);
}

/* The range that fire would be measured at, to a foe that has been looked at. */
static int range_of_fire(const struct actor *actor, const struct foe *foe)
{
    return actor->game->book->rule[R_NEAREST_EDGES] ? foe->sighting.gap : foe->range;
}

/* A rough guess at what fire would be worth, which only ranks the targets: the range die sets the
 * losses, and those matter most where the enemy is about to do harm, or is near to breaking. */
static int worth_of_fire(struct actor *actor, struct foe *foe, int band)
{
    const struct unit *enemy = foe->unit, *unit = actor->unit;
    const struct sighting *sighting = look_at(actor, foe);
    const int heart = heart_of(actor->game, enemy);
    if (!sighting->sight || (is_machine(enemy) && enemy->armour_class > 1 + !!sighting->aspect &&
                             !guns_of_kind(actor->game->book, unit, ARTILLERY)))
        return 0;
    const int cover = actor->placed ? aspect_seen(sighting, unit, enemy).cover : cover_of(enemy);
    const int step =
        max_int(0, (range_of_fire(actor, foe) - 1) / band + cover + has(enemy, T_IN_POSITION) -
                       is_formed(enemy) - (enemy->formation == MASS));
    int worth = 6000 / ((2 + step) * (2 + step + cover));
    worth *= is_formed(enemy) && is_formed(unit) ? 2 : 1;
    worth = worth * min_int(8, 2 + figures_in(actor->game, enemy)) / 8;
    if (heart >= BROKEN)
        worth /= 5;
    else if (closes_to_fight(actor->game->book, enemy) &&
             sighting->gap <= charge_reach(actor->game->book, enemy))
        worth *= enemy->suppression > 1 ? 2 : 3;
    worth = worth * (enemy->id == actor->mark ? 20 : 1) * 10000 / (10000 + foe->range);
    return step > 4 ? 0 : 1 + worth;
}

struct foe *best_target(struct actor *actor, int within)
{
    const int band = band_of(actor->game->book, actor->unit);
    struct foe *best = NULL;
    int most = 0;
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++) {
        const int worth = foe->range <= within ? worth_of_fire(actor, foe, band) : 0;
        const int now =
            worth && foe->sighting.arc && !is_machine(actor->unit) ? 1 + worth / 2 : worth;
        best = now > most ? foe : best;
        most = max_int(most, now);
    }
    return best;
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
        range_of_fire(actor, foe) <= band && !is_machine(foe->unit) ? CANISTER : NO_AMMUNITION,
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

/* Only the parts that have something to bring to bear are tried. */
static bool fire_by_parts(struct actor *actor, enum order_kind kind, const struct foe *foe)
{
    const struct game *game = actor->game;
    const struct shape shape = shape_of(actor->unit);
    int id[MAX_PARTS];
    const int parts = parts_in_firing_order(game, actor->unit, id);
    if (!parts)
        return false;
    const struct frontage frontage =
        frontage_for(game, &game->unit[*id], shape, foe->unit, &(struct order){kind});
    for (int i = 0; i < parts; i++) {
        const struct unit *part = &game->unit[id[i]];
        const bool bears =
            has_guns_to_fire(game, part) || (!stands_at_guns(part) && has_places(part, frontage) &&
                                             !has_fired_small_arms(game, part, shape));
        const int band = band_of(game->book, part), reach = reach_of_fire(game->book, part);
        if (bears && foe->range <= (reach > band ? 2 * reach : reach) &&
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

static bool has_face_for(const struct actor *actor, const struct foe *foe)
{
    const struct unit *unit = actor->unit;
    if (unit->formation != SQUARE || !actor->placed || has(unit, T_GROUP))
        return foe->sighting.arc != IN_REAR || is_machine(unit);
    const int face = face_bearing(&unit->place, foe->unit->place.centre);
    return !(actor->act.fired & SHOT_FRONT_FACE << (face - 1));
}

static const char *why_that_target(struct actor *actor, const struct foe *foe)
{
    const struct rulebook *book = actor->game->book;
    if (heart_of(actor->game, foe->unit) >= BROKEN)
        return "nothing better is in sight";
    if (closes_to_fight(book, foe->unit) && foe->sighting.gap <= charge_reach(book, foe->unit))
        return "they can charge in their next go";
    if (heart_of(actor->game, foe->unit) == SHAKEN)
        return "they are close to breaking";
    return foe == actor->foe && foe->unit->id != actor->mark ? "they are the nearest"
                                                             : "they are the best target";
}

bool try_fire(struct actor *actor, enum order_kind kind, struct foe *only)
{
    const struct rulebook *book = actor->game->book;
    const int reach = may_have_fire_left(actor) ? reach_of_fire(book, actor->unit) : 0;
    const int band = reach ? band_of(book, actor->unit) : 0,
              furthest = min_int(actor->orders->fire_within, reach > band ? 2 * reach : reach);
    int worth[MOST_FOES] = {0};
    for (int i = 0; i < actor->foes; i++) {
        struct foe *foe = &actor->foe[i];
        worth[i] = reach && foe->range <= furthest && (!only || foe == only)
                       ? worth_of_fire(actor, foe, band)
                       : 0;
        if (worth[i] && !has_face_for(actor, foe))
            worth[i] = 0;
        else if (worth[i] && foe->sighting.arc && !is_machine(actor->unit))
            worth[i] = 1 + worth[i] / 4;
    }
    for (int tries = 0; tries < 3; tries++) {
        int best = 0;
        for (int i = 1; i < actor->foes; i++)
            best = worth[i] > worth[best] ? i : best;
        if (!actor->foes || !worth[best])
            break;
        if (fire_on(actor, kind, &actor->foe[best], band))
            return because(actor->go, "%s", why_that_target(actor, &actor->foe[best]));
        worth[best] = 0;
    }
    return false;
}
