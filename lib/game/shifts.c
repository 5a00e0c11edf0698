#include "game/shifts.h"

/* It tries straight back first, then to either side, and so on round; and square to the table,
 * since that is the way off an edge. */
bool find_room(struct seeker *seeker, int reach)
{
    enum { STEP = 15, WAYS = 360 / STEP };
    const int facing = seeker->box.facing;
    struct point best = seeker->box.centre;
    struct ray ray = {best, .length = reach};
    const struct hindrance here = hindrance_at(seeker, best);
    int span[2];
    if (!here.kind)
        return true;
    for (int i = 0; i < WAYS + 4 && ray.length > 0; i++) {
        ray.way = way_of(i < WAYS ? turned(facing, 180 + (i % 2 ? STEP : -STEP) * ((i + 1) / 2))
                                  : turned(facing - facing % 90, 90 * i));
        const bool must_clear =
            here.kind == BY_UNIT && overlaps_along(&seeker->box, &ray, &here.unit->place, span);
        const int distance = first_room(seeker, &ray, must_clear ? max_int(1, span[1]) : 0);
        if (distance == NO_ROOM ||
            shifting_run(seeker, &(struct ray){ray.from, ray.way, distance}) < distance)
            continue;
        best = point_on(&ray, distance);
        ray.length = distance - 1;
    }
    seeker->box.centre = best;
    return ray.length < reach;
}

bool reveal_found(struct game *game, const struct unit *enemy)
{
    if (!enemy)
        return false;
    struct unit found = *enemy;
    set_trait(&found, T_HIDDEN, false);
    put_whole(game, &found);
    return !game->no_memory;
}

bool feel_for_room(struct game *game, struct seeker *seeker, int reach)
{
    struct seeker trial;
    do {
        trial = *seeker;
        trial.unaware = true;
        if (!find_room(&trial, reach))
            return false;
    } while (reveal_found(game, hidden_at(&trial, trial.box.centre)));
    seeker->box = trial.box;
    return true;
}

bool has_room_to_arrive(struct play *play, const struct game *game, const struct unit *reserve)
{
    struct body body;
    if (!is_placed(game, reserve) || reserve->told & TOLD_PLACE ||
        !muster(game, reserve, &body, NULL))
        return true;
    struct seeker seeker = seeker_for(game, &body.unit);
    seeker.unaware = true;
    return find_room(&seeker, longest_shift(game->book, &body.unit)) ||
           has_room(play, &seeker, "to arrive");
}
