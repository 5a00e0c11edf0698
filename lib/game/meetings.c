#include "game/meetings.h"
#include "game/sighting.h"

void remember(struct game *game, const struct meeting *meeting)
{
    const struct unit *actor = unit_by_id(game, meeting->actor),
                      *target = unit_by_id(game, meeting->target);
    if (!actor || !target)
        return;
    struct pair pair = pair_of(game, actor, target);
    const int own = actor->serial > target->serial;
    pair.range = meeting->range;
    pair.moves[own] = actor->moves;
    pair.moves[!own] = target->moves;
    pair.fired[own] |= meeting->actor_fired;
    pair.fired[!own] |= meeting->target_fired;
    if (meeting->face)
        pair.face[own] = (uint8_t)meeting->face;
    put_pair(game, &pair);
}

int remembered_range(const struct game *game, const struct unit *a, const struct unit *b)
{
    const struct pair pair = pair_of(game, a, b);
    const int own = a->serial > b->serial;
    return pair.moves[own] == a->moves && pair.moves[!own] == b->moves ? pair.range : NO_DISTANCE;
}

static bool stands_for(const struct unit *unit, const struct unit *wanted)
{
    return unit->id == wanted->id || unit->joined == wanted->id || wanted->joined == unit->id;
}

bool has_fired_at(const struct game *game, const struct unit *firer, const struct unit *target)
{
    EACH_UNIT (game, a)
        if (stands_for(a, firer))
            EACH_UNIT (game, b)
                if (stands_for(b, target) && pair_of(game, a, b).fired[a->serial > b->serial])
                    return true;
    return false;
}

int face_toward(const struct game *game, const struct unit *firer, const struct unit *target)
{
    if (are_placed(game, firer, target))
        return face_bearing(&firer->place, target->place.centre);
    int face = pair_of(game, firer, target).face[firer->serial > target->serial];
    if (firer->joined)
        EACH_UNIT (game, part)
            if (!face && part->joined == firer->joined)
                face = pair_of(game, part, target).face[part->serial > target->serial];
    return face;
}
