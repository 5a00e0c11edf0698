/* The part that a unit plays, and the ground that it is to win. */
#include "opponent/go.h"
#include "rules/troops.h"

#define FEWEST_FOR_HORNS 4

bool closes_to_fight(const struct rulebook *book, const struct unit *unit)
{
    if (is_machine(unit) || !unit->count)
        return is_machine(unit) ? unit->mobility != AIR : unit->formation == MASS;
    const struct weapon *weapon = arms_of(book, unit);
    return !guns_at_hand(unit) &&
           (!weapon->firepower || (has(unit, T_IRREGULAR) && weapon->notes & NOTE_CLOSE));
}

/* Two combat moves cover this about two times in three. */
int charge_reach(const struct rulebook *book, const struct unit *unit)
{
    return 3 * combat_move(combat_die(book, unit) + 1) / 4;
}

bool is_commander(const struct unit *unit)
{
    return unit->rank && fit(unit) < LEAST_FORMED + 2 && !unit->gun_count;
}

/* Whether it is the last of its side's assault troops on one hand or the other, as it faces. */
static bool is_on_wing(const struct game *game, const struct unit *unit)
{
    const struct point centre = unit->place.centre, way = way_of(unit->place.facing);
    int beside[2] = {0, 0};
    EACH_UNIT (game, other) {
        if (other->side != unit->side)
            continue;
        const int hand = (int64_t)(other->place.centre.x - centre.x) * way.y >
                         (int64_t)(other->place.centre.y - centre.y) * way.x;
        if (beside[hand] + 1 < FEWEST_FOR_HORNS && other->id != unit->id && !other->rank &&
            stands_on_table(game, other) && closes_to_fight(game->book, other) && ++beside[hand] &&
            beside[!hand])
            return false;
    }
    return beside[0] + beside[1] + 1 >= FEWEST_FOR_HORNS;
}

/* With nobody to hold his front, an enemy only wheels to face one who goes round him. */
static bool has_friend(const struct game *game, const struct unit *unit)
{
    EACH_UNIT (game, other)
        if (other->side == unit->side && other->id != unit->id && !other->joined)
            return true;
    return false;
}

enum doctrine doctrine_of(const struct game *game, const struct unit *unit)
{
    if (unit->plan && has_plan(game, unit))
        return unit->plan;
    if (unit->doctrine)
        return unit->doctrine;
    if (is_commander(unit) || is_crew(game->book, unit))
        return SUPPORT;
    if (is_machine(unit))
        return unit->mobility == AIR ? SKIRMISH : HOLD;
    if (!closes_to_fight(game->book, unit))
        return is_formed(unit) || !has(unit, T_IRREGULAR) ? HOLD : SKIRMISH;
    if (!is_placed(game, unit))
        return ASSAULT;
    return (has(unit, T_MOUNTED) ? has_friend(game, unit) : is_on_wing(game, unit)) ? FLANK
                                                                                    : ASSAULT;
}

bool is_ahead(const struct game *game, int side)
{
    const struct victory *victory = game->victory;
    int lead = 0;
    bool contested;
    if (!victory)
        return false;
    for (int i = 0; i < victory->objectives; i++) {
        const int holder = holder_of(game, &victory->objective[i], side, &contested);
        const int worth = holder ? objective_worth(victory, &victory->objective[i], holder) : 0;
        lead += holder == side ? worth : -worth;
    }
    EACH_STAKE (victory, stake)
        lead += stake->side == side ? points_from(game, stake) : -points_from(game, stake);
    return lead > 0 || (!lead && victory->holder == side);
}

/* Whether a friend who can fight is nearer to it and at it, with no enemy there. */
static bool is_seen_to(const struct actor *actor, struct point at, int distance)
{
    const struct unit *unit = actor->unit;
    bool covered = false;
    EACH_UNIT (actor->game, other) {
        if (!is_within(other->place.centre, at, HELD_WITHIN) || other->id == unit->id ||
            is_commander(other) || !is_known_to(other, unit->side) ||
            !stands_on_table(actor->game, other) || heart_of(actor->game, other) >= BROKEN)
            continue;
        if (other->side != unit->side)
            return false;
        covered |= distance_between(other->place.centre, at) < distance;
    }
    return covered;
}

/* Of the few nearest, the first that no friend is seeing to. */
const struct objective *objective_for(const struct actor *actor)
{
    enum { FEW = 4 };
    const struct victory *victory = actor->game->victory;
    const int objectives = actor->placed && victory ? victory->objectives : 0;
    int distance[MAX_OBJECTIVES];
    for (int i = 0; i < objectives; i++)
        distance[i] = victory->objective[i].by_word
                          ? INT32_MAX
                          : distance_between(actor->unit->place.centre, victory->objective[i].at);
    for (int tried = 0; tried < min_int(FEW, objectives); tried++) {
        int nearest = 0;
        for (int i = 1; i < objectives; i++)
            nearest = distance[i] < distance[nearest] ? i : nearest;
        if (distance[nearest] == INT32_MAX)
            break;
        if (!is_seen_to(actor, victory->objective[nearest].at, distance[nearest]))
            return &victory->objective[nearest];
        distance[nearest] = INT32_MAX;
    }
    return NULL;
}
