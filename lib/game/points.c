#include "game/points.h"
#include "game/baggage.h"
#include "game/sighting.h"

bool is_out_of_it(const struct game *game, const struct unit *unit)
{
    const struct unit *whole = whole_of(game, unit);
    const int level = level_in(game, whole);
    return level == BROKEN || level == ROUTED || was_driven_off(whole);
}

int figures_escaped(const struct game *game, const struct unit *unit)
{
    return has_escaped(whole_of(game, unit)) && !has(unit, T_DISABLED) ? fit(unit) : 0;
}

int holder_of(const struct game *game, const struct objective *objective, int viewer,
              bool *contested)
{
    int holder = NO_SIDE;
    *contested = false;
    if (objective->by_word)
        return objective->holder;
    EACH_UNIT (game, unit) {
        if (!is_within(unit->place.centre, objective->at, HELD_WITHIN) || !unit->side ||
            !is_known_to(unit, viewer) || !stands_on_table(game, unit) ||
            is_out_of_it(game, unit) || is_baggage(game->book, unit))
            continue;
        *contested |= holder && holder != unit->side;
        holder = unit->side;
    }
    return *contested ? NO_SIDE : holder;
}

int objective_worth(const struct victory *victory, const struct objective *objective, int side)
{
    const struct stake *stake = stake_of(victory, side, FOR_OBJECTIVE, objective->name);
    return stake ? stake->amount : 1;
}

const struct unit *unit_at_stake(const struct game *game, const struct stake *stake)
{
    return names_unit(stake) && !stake->settled ? unit_spelt(game, stake->name) : NULL;
}

/* One that is only broken or routed may yet rally. */
static bool is_lost(const struct game *game, const struct unit *unit)
{
    return level_in(game, unit) == DESTROYED || has(unit, T_DISABLED) ||
           was_driven_off(whole_of(game, unit));
}

static int capped(int64_t points)
{
    return points < MOST_SCORE ? (int)points : MOST_SCORE;
}

static int64_t all_escaped(const struct game *game, int side)
{
    int64_t figures = 0;
    EACH_UNIT (game, unit)
        figures += unit->side == side ? figures_escaped(game, unit) : 0;
    for (int i = 0; i < game->victory->removals; i++)
        figures += game->victory->removal[i].side == side ? game->victory->removal[i].escaped : 0;
    return figures;
}

int points_from(const struct game *game, const struct stake *stake)
{
    const struct unit *unit = unit_at_stake(game, stake);
    if (stake->kind == FOR_FIGURES)
        return capped(all_escaped(game, stake->side) * stake->amount);
    if (!unit)
        return stake->settled || stake->kind == TO_START ? stake->amount : 0;
    const bool earned = stake->kind == FOR_LOSS ? is_lost(game, unit) : figures_escaped(game, unit);
    return earned ? stake->amount : 0;
}

int points_of(const struct game *game, int side, int viewer)
{
    const struct victory *victory = game->victory;
    int64_t points = 0;
    bool contested;
    for (int i = 0; victory && i < victory->objectives; i++)
        if (holder_of(game, &victory->objective[i], viewer, &contested) == side)
            points += objective_worth(victory, &victory->objective[i], side);
    EACH_STAKE (victory, stake)
        points += stake->side == side ? points_from(game, stake) : 0;
    return capped(points);
}

bool gains_by_escape(const struct game *game, const struct unit *unit)
{
    EACH_STAKE (game->victory, stake) {
        const struct unit *named = stake->kind == FOR_ESCAPE ? unit_at_stake(game, stake) : NULL;
        if (stake->side == unit->side &&
            (stake->kind == FOR_FIGURES || (named && whole_id(named) == unit->id)))
            return true;
    }
    return false;
}
