/* What a unit knows of itself, and of the enemies about it. */
#include "opponent/actor.h"
#include "game/baggage.h"

#define FAR_OFF (INT64_C(1) << 22) /* added to the square of the way to a beaten enemy */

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

static bool is_foe(const struct actor *actor, const struct unit *other)
{
    const int *distance = actor->go->distance;
    return other && other->side && other->side != actor->unit->side && !other->joined &&
           (distance ? distance[other->id] >= 0 : actor->placed && other->place.half_width) &&
           !has(other, T_HIDDEN) && is_alive(actor->game, other);
}

static void find_foes(struct actor *actor)
{
    const struct unit *unit = actor->unit, *mark = unit_by_id(actor->game, actor->task.mark);
    const int *distance = actor->go->distance;
    int64_t keys[MOST_FOES];
    int radius = actor->placed ? first_radius(actor->game) : MAX_DISTANCE;
    do {
        struct nearby nearby =
            nearby_in(actor->game, bounds_between(unit->place.centre, unit->place.centre, radius));
        actor->foes = 0;
        for (const struct unit *other; (other = next_nearby(&nearby));) {
            if (other->side == unit->side)
                continue;
            int64_t key = distance ? (int64_t)distance[other->id] * distance[other->id]
                                   : square_between(other->place.centre, unit->place.centre);
            key += is_beaten(other) && unit->confidence != FRENZIED ? FAR_OFF : 0;
            if ((actor->foes < MOST_FOES || key < keys[MOST_FOES - 1]) && is_foe(actor, other))
                add_foe(actor, other, key, keys);
        }
    } while (widen(&radius, actor->foes == MOST_FOES ? keys[MOST_FOES - 1] : INT64_MAX));
    if (is_foe(actor, mark) && !marked_foe(actor))
        actor->foe[MOST_FOES - 1].unit = mark;
    EACH_FOE (actor, foe) {
        foe->range = distance ? distance[foe->unit->id] : range_between(unit, foe->unit);
        foe->heart = heart_of(actor->game, foe->unit);
        foe->looked = false;
    }
}

bool begin_actor(struct actor *actor, struct go *go, const struct unit *unit, struct body *body)
{
    if (has(unit, T_GROUP) && !muster(go->game, unit, body, NULL))
        return false;
    actor->go = go;
    actor->game = go->game;
    actor->unit = has(unit, T_GROUP) ? &body->unit : unit;
    actor->act = activation_of(go->game, unit);
    actor->placed = !go->distance && is_placed(go->game, unit);
    actor->task = (actor->placed || go->distance) && has_task(go->game, unit)
                      ? unit->task
                      : task_by_doctrine(go->game, actor->unit);
    actor->orders = orders_for(go, unit->side);
    actor->onrush = 0;
    memset(actor->met, 0, sizeof actor->met);
    find_foes(actor);
    return actor->unit->count;
}

struct foe *marked_foe(struct actor *actor)
{
    EACH_FOE (actor, foe)
        if (foe->unit->id == actor->task.mark)
            return foe;
    return NULL;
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

struct aspect aspect_for(const struct actor *actor, const struct sighting *sighting,
                         const struct unit *unit, const struct unit *enemy)
{
    return actor->placed ? aspect_seen(sighting, unit, enemy) : aspect_of(unit, enemy);
}

struct foe *threat_to(struct actor *actor)
{
    const struct rulebook *book = book_of(actor);
    EACH_FOE (actor, foe) {
        if (foe->range > 30 * INCH + reach_of(&foe->unit->place) + reach_of(&actor->unit->place) ||
            foe->heart > SHAKEN || foe->unit->suppression > 1)
            continue;
        const struct unit *enemy = in_full(actor->go, foe->unit);
        if (closes_to_fight(book, enemy) && 2 * fit(enemy) >= fit(actor->unit) &&
            !is_baggage(book, enemy) && !is_commander(enemy) &&
            look_at(actor, foe)->gap <= charge_reach(book, enemy) && foe->sighting.sight &&
            !is_barred_from(actor->game, enemy, actor->unit->place.centre))
            return foe;
    }
    return NULL;
}
