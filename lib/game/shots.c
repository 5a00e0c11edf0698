#include "game/shots.h"
#include "game/meetings.h"
#include "game/sighting.h"
#include "rules/troops.h"

/* By the parts that have fired any of these shots. */
static struct frontage frontage_after(const struct game *game, const struct unit *whole, int places,
                                      int shots)
{
    struct frontage frontage = {places, 0};
    for (const struct unit *part = NULL; (part = next_member(game, whole, part));)
        if (activation_of(game, part).fired & shots)
            frontage.taken += places_wanted(part, frontage);
    return frontage;
}

struct frontage frontage_for(const struct game *game, const struct unit *part, struct shape shape,
                             const struct unit *target, const struct order *order)
{
    const struct unit *whole = whole_of(game, part);
    if (part->formation == SQUARE) {
        int face = order->fire.face;
        if (!face && target)
            face = face_toward(game, part, target);
        return frontage_after(game, whole, shape.ahead, SHOT_FRONT_FACE << max_int(0, face - 1));
    }
    const bool to_flank =
        order->fire.how.to_flank || (target && are_placed(game, part, target) &&
                                     arc_of(part, target->place.centre) == IN_FLANK);
    return frontage_after(game, whole, to_flank ? shape.flank : shape.ahead, SHOT_SMALL_ARMS);
}

bool has_fired_small_arms(const struct game *game, const struct unit *part, struct shape shape)
{
    const struct activation act = activation_of(game, part);
    return (act.fired & SHOT_SMALL_ARMS) == SHOT_SMALL_ARMS ||
           act.faces_fired >= max_int(1, divide_up(fit(part), max_int(1, shape.ahead)));
}

static int firing_rank(const struct unit *part)
{
    return stands_at_guns(part) ? 0 : fit(part);
}

int parts_in_firing_order(const struct game *game, const struct unit *whole, int id[MAX_PARTS])
{
    int parts = 0;
    for (const struct unit *part = NULL;
         parts < MAX_PARTS && (part = next_member(game, whole, part));) {
        if (is_destroyed(part))
            continue;
        int place = parts++;
        for (; place && firing_rank(&game->unit[id[place - 1]]) < firing_rank(part); place--)
            id[place] = id[place - 1];
        id[place] = part->id;
    }
    return parts;
}

int small_arms_in(const struct rulebook *book, const struct unit *part)
{
    int count = 0;
    for (int i = 0; i < part->count; i++)
        count += is_fit(part->figure[i]) && book->weapon[part->figure[i].weapon].firepower;
    return count;
}

static bool has_small_arms_left(const struct game *game, const struct unit *part,
                                struct shape shape)
{
    const struct unit *whole = whole_of(game, part);
    if (has_fired_small_arms(game, part, shape) || !small_arms_in(game->book, part))
        return false;
    if (part->formation != SQUARE)
        return has_places(part, frontage_after(game, whole, shape.ahead, SHOT_SMALL_ARMS));
    for (int face = SHOT_FRONT_FACE; face & SHOT_FACES; face <<= 1)
        if (has_places(part, frontage_after(game, whole, shape.ahead, face)))
            return true;
    return false;
}

bool has_shots_left(const struct game *game, const struct unit *unit)
{
    const int fired = activation_of(game, unit).fired;
    const int faces = fired & SHOT_FACES, halves = fired & SHOT_SMALL_ARMS;
    struct body body;
    if (!has(unit, T_GROUP))
        return (unit->formation == SQUARE && faces && faces != SHOT_FACES) ||
               (halves && halves != SHOT_SMALL_ARMS);
    if (!fired || !muster(game, unit, &body, NULL))
        return false;
    const struct shape shape = shape_of(&body.unit);
    for (int i = 0; i < body.parts; i++) {
        const struct unit *part = body.part[i];
        const bool paid_for = !hauls_guns(game->book, part) || fired & SHOT_GUNS;
        if (!is_destroyed(part) &&
            ((paid_for && has_guns_to_fire(game, part)) || has_small_arms_left(game, part, shape)))
            return true;
    }
    return false;
}
