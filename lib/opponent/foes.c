/* What a unit knows of the enemies about it. */
#include "game/baggage.h"
#include "opponent/go.h"

static void add_foe(struct actor *actor, const struct unit *unit, int64_t key, int64_t *keys)
{
    int place = actor->foes;
    if (place == MOST_FOES && key >= keys[--place])
        return;
    actor->foes += actor->foes < MOST_FOES;
    for (; place && keys[place - 1] > key; place--) {
        keys[place] = keys[place - 1];
        actor->foe[place].unit = actor->foe[place - 1].unit;
    }
    keys[place] = key;
    actor->foe[place].unit = unit;
}

void find_foes(struct actor *actor)
{
    const struct unit *unit = actor->unit;
    const int *distance = actor->go->distance;
    int64_t keys[MOST_FOES];
    actor->foes = 0;
    /* Units are mostly listed in their order along the table, and starting from its own place in
     * the list it meets the nearest first. */
    for (int i = 0, last = actor->game->last_id, id = max_int(1, unit->id - 2 * MOST_FOES);
         i < last; i++, id = id < last ? id + 1 : 1) {
        const struct unit *other = &actor->game->unit[id];
        if (!other->id || other->side == unit->side || other->joined || !other->side)
            continue;
        const int64_t x = other->place.centre.x - unit->place.centre.x,
                      y = other->place.centre.y - unit->place.centre.y;
        if (actor->foes == MOST_FOES && !distance && x * x > keys[MOST_FOES - 1] &&
            other->id != actor->mark)
            continue;
        const int64_t key = distance ? distance[other->id] : x * x + y * y;
        const bool marked = other->id == actor->mark;
        if ((actor->foes < MOST_FOES || marked || key < keys[MOST_FOES - 1]) && key >= 0 &&
            (distance || (actor->placed && other->place.half_width)) && !has(other, T_HIDDEN) &&
            is_alive(actor->game, other))
            add_foe(actor, other, marked ? -1 : key, keys);
    }
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++) {
        foe->range = distance ? distance[foe->unit->id] : range_between(unit, foe->unit);
        foe->looked = false;
    }
}

/* With no table, the player's word is taken that it is in sight, and ahead. */
const struct sighting *look_at(struct actor *actor, struct foe *foe)
{
    if (!foe->looked)
        foe->sighting = actor->placed ? sighting_of(actor->game, actor->unit, foe->unit)
                                      : (struct sighting){foe->range, foe->range, true};
    foe->looked = true;
    return &foe->sighting;
}

int range_for(const struct actor *actor, const struct unit *other)
{
    return actor->go->distance ? actor->go->distance[other->id] : NO_DISTANCE;
}

int figures_in(const struct game *game, const struct unit *unit)
{
    int figures = fit(unit);
    if (has(unit, T_GROUP) && !figures)
        EACH_UNIT (game, part)
            figures += part->joined == unit->id ? fit(part) : 0;
    return figures;
}

struct foe *threat_to(struct actor *actor)
{
    const struct rulebook *book = actor->game->book;
    for (struct foe *foe = actor->foe; foe < actor->foe + actor->foes; foe++) {
        const struct unit *enemy = foe->unit;
        if (foe->range > 30 * INCH + reach_of(&enemy->place) + reach_of(&actor->unit->place) ||
            !closes_to_fight(book, enemy) || heart_of(actor->game, enemy) > SHAKEN ||
            enemy->suppression > 1 || 2 * figures_in(actor->game, enemy) < fit(actor->unit) ||
            is_baggage(book, enemy))
            continue;
        if (look_at(actor, foe)->gap <= charge_reach(book, enemy) && foe->sighting.sight)
            return foe;
    }
    return NULL;
}
