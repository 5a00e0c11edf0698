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
    int beside[2] = {0, 0};
    EACH_UNIT (game, other)
        if (other->side == unit->side && other->id != unit->id && !other->rank &&
            stands_on_table(game, other) && closes_to_fight(game->book, other))
            beside[seen_from(&unit->place, other->place.centre).x > 0]++;
    return beside[0] + beside[1] + 1 >= FEWEST_FOR_HORNS && (!beside[0] || !beside[1]);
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
    return is_placed(game, unit) && (has(unit, T_MOUNTED) || is_on_wing(game, unit)) ? FLANK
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
        lead += holder == side ? 1 : -(holder != NO_SIDE);
    }
    return lead > 0 || (!lead && victory->holder == side);
}

/* Whether a friend who can fight is nearer to it, and whether an enemy is at it. */
static void look_over(const struct actor *actor, struct point at, int distance, bool *covered,
                      bool *theirs)
{
    const struct unit *unit = actor->unit;
    const int64_t own = (int64_t)distance * distance, held = (int64_t)HELD_WITHIN * HELD_WITHIN;
    *covered = *theirs = false;
    EACH_UNIT (actor->game, other) {
        const int64_t x = other->place.centre.x - at.x, y = other->place.centre.y - at.y,
                      square = x * x + y * y;
        const bool friend = other->side == unit->side;
        if (square > (friend ? own - 1 : held) || other->id == unit->id || is_commander(other) ||
            !is_known_to(other, unit->side) || !stands_on_table(actor->game, other) ||
            heart_of(actor->game, other) >= BROKEN)
            continue;
        *covered |= friend && square <= held;
        *theirs |= !friend;
    }
}

/* The nearest that no friend is seeing to, or that is still in dispute. */
const struct objective *objective_for(const struct actor *actor)
{
    const struct victory *victory = actor->game->victory;
    const struct objective *best = NULL;
    int least = INT32_MAX;
    for (int i = 0; actor->placed && victory && i < victory->objectives; i++) {
        const struct objective *objective = &victory->objective[i];
        const int distance = distance_between(actor->unit->place.centre, objective->at);
        bool covered, theirs;
        if (distance >= least)
            continue;
        look_over(actor, objective->at, distance, &covered, &theirs);
        if (covered && !theirs)
            continue;
        best = objective;
        least = distance;
    }
    return best;
}
