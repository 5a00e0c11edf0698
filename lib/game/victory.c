#include "game/victory.h"

int figures_lost(const struct game *game, const struct unit *unit)
{
    return unit->count - (is_out_of_it(game, unit) || has(unit, T_DISABLED) ? 0 : fit(unit));
}

static void settle_stakes(const struct game *game, const struct unit *unit, struct victory *victory)
{
    for (int i = victory->stakes - 1; i >= 0; i--) {
        struct stake *stake = &victory->stake[i];
        if (unit_at_stake(game, stake) != unit)
            continue;
        stake->settled = points_from(game, stake) > 0;
        if (!stake->settled)
            drop_stake(victory, i);
    }
}

bool note_removal(const struct game *game, const struct unit *unit, struct victory *victory)
{
    int place = 0;
    while (place < victory->removals && victory->removal[place].side != unit->side)
        place++;
    if (place == MAX_SIDES || victory->removal[place].figures > MOST_REMOVED - unit->count)
        return false;
    struct removal *removal = &victory->removal[place];
    victory->removals += place == victory->removals;
    removal->side = unit->side;
    removal->figures += unit->count;
    removal->lost += figures_lost(game, unit);
    removal->escaped += figures_escaped(game, unit);
    settle_stakes(game, unit, victory);
    return true;
}

static void count_removed(const struct victory *victory, struct sides *sides,
                          struct standing standing[MAX_SIDES])
{
    for (int r = 0; victory && r < victory->removals; r++) {
        const struct removal *removal = &victory->removal[r];
        if (side_index(sides, removal->side) < 0 && (removal->lost || removal->escaped) &&
            sides->count < MAX_SIDES) {
            standing[sides->count] = (struct standing){removal->side, .break_point = 100};
            sides->side[sides->count++] = removal->side;
        }
        const int i = side_index(sides, removal->side);
        if (i < 0)
            continue;
        standing[i].figures += removal->figures;
        standing[i].lost += removal->lost;
    }
}

int standings_of(const struct game *game, struct standing standing[MAX_SIDES])
{
    struct sides sides = sides_of(game);
    const struct victory *victory = game->victory;
    for (int i = 0; i < sides.count; i++)
        standing[i] = (struct standing){sides.side[i], .break_point = 100};
    EACH_UNIT (game, unit) {
        const int i = side_index(&sides, unit->side);
        if (i < 0)
            continue;
        standing[i].figures += unit->count;
        standing[i].lost += figures_lost(game, unit);
    }
    count_removed(victory, &sides, standing);
    for (int b = 0; victory && b < victory->breaks; b++) {
        const int i = side_index(&sides, victory->break_point[b].side);
        if (i >= 0)
            standing[i].break_point = victory->break_point[b].percent;
    }
    for (int i = 0; i < sides.count; i++)
        standing[i].points = points_of(game, sides.side[i], NO_SIDE);
    return sides.count;
}

/* Above 0 if the first has lost the smaller share, and 0 if they are equal. */
static int64_t by_losses(const struct standing *a, const struct standing *b)
{
    return (int64_t)b->lost * a->figures - (int64_t)a->lost * b->figures;
}

static int64_t by_points(const struct standing *a, const struct standing *b)
{
    return a->points - b->points;
}

/* NO_SIDE if the best are equal. */
static int best_of(const struct standing *standing, int count,
                   int64_t (*lead)(const struct standing *, const struct standing *))
{
    int best = 0, equals = 0;
    for (int i = 1; i < count; i++)
        best = lead(&standing[i], &standing[best]) > 0 ? i : best;
    for (int i = 0; i < count; i++)
        equals += !lead(&standing[i], &standing[best]);
    return equals == 1 ? standing[best].side : NO_SIDE;
}

static bool is_enough(const struct victory *victory, int side, int points)
{
    const int wanted = stake_amount(victory, side, TO_WIN);
    return wanted && points >= wanted;
}

static bool is_last_turn(const struct game *game)
{
    return last_turn_of(game) && game->turn.number >= last_turn_of(game);
}

/* Among three sides or more, it goes on while two have not broken. */
enum ending_cause judge(const struct game *game, int *winner)
{
    const struct victory *victory = game->victory;
    struct standing all[MAX_SIDES], unbroken[MAX_SIDES], home[MAX_SIDES];
    int left = 0, homes = 0;
    *winner = NO_SIDE;
    if (!victory || !victory->judged || !game->turn.number)
        return NOT_OVER;
    const int sides = standings_of(game, all);
    for (int i = 0; i < sides; i++)
        if (!has_broken(&all[i]))
            unbroken[left++] = all[i];
    if (left < 2 && left < sides) {
        *winner = left ? unbroken->side : best_of(all, sides, by_losses);
        return BY_BREAKING;
    }
    for (int i = 0; i < left; i++)
        if (is_enough(victory, unbroken[i].side, unbroken[i].points))
            home[homes++] = unbroken[i];
    if (homes) {
        *winner = best_of(home, homes, by_points);
        return BY_POINTS;
    }
    if (!is_last_turn(game))
        return NOT_OVER;
    *winner = best_of(unbroken, left, by_points);
    if (*winner)
        return counts_points(victory) ? BY_POINTS : BY_OBJECTIVES;
    for (int i = 0; i < left; i++)
        *winner = unbroken[i].side == victory->holder ? victory->holder : *winner;
    return BY_TIE;
}

static bool is_unsaid(const struct game *game, const struct objective *objective)
{
    return objective->by_word && objective->said <= game->turn.number;
}

/* Whether a side would have the points to win, if it held every objective that is in doubt. */
static bool may_have_enough(const struct game *game, int side)
{
    const struct victory *victory = game->victory;
    int points = points_of(game, side, NO_SIDE);
    for (int i = 0; i < victory->objectives; i++)
        if (is_unsaid(game, &victory->objective[i]) && victory->objective[i].holder != side)
            points += objective_worth(victory, &victory->objective[i], side);
    return is_enough(victory, side, points);
}

const struct objective *objective_in_doubt(const struct game *game)
{
    const struct victory *victory = game->victory;
    const struct objective *first = NULL;
    int winner;
    for (int i = 0; victory && !first && i < victory->objectives; i++)
        first = is_unsaid(game, &victory->objective[i]) ? &victory->objective[i] : NULL;
    if (!first || !victory->judged || !game->turn.number || game->turn.over ||
        judge(game, &winner) == BY_BREAKING)
        return NULL;
    EACH_STAKE (victory, stake)
        if (stake->kind == TO_WIN && may_have_enough(game, stake->side))
            return first;
    return is_last_turn(game) ? first : NULL;
}
