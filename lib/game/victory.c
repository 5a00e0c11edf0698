#include "game/victory.h"
#include "game/sighting.h"

static bool is_out_of_it(const struct game *game, const struct unit *unit)
{
    const struct unit *whole = whole_of(game, unit);
    const int level = level_in(game, whole);
    return level == BROKEN || level == ROUTED || whole->away == LEFT_THE_TABLE;
}

int holder_of(const struct game *game, const struct objective *objective, int viewer,
              bool *contested)
{
    int holder = NO_SIDE;
    *contested = false;
    EACH_UNIT (game, unit) {
        if (!is_within(unit->place.centre, objective->at, HELD_WITHIN) || !unit->side ||
            !is_known_to(unit, viewer) || !stands_on_table(game, unit) || is_out_of_it(game, unit))
            continue;
        *contested |= holder && holder != unit->side;
        holder = unit->side;
    }
    return *contested ? NO_SIDE : holder;
}

int figures_lost(const struct game *game, const struct unit *unit)
{
    return unit->count - (is_out_of_it(game, unit) || has(unit, T_DISABLED) ? 0 : fit(unit));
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
    return true;
}

static void count_removed(const struct victory *victory, struct sides *sides,
                          struct standing standing[MAX_SIDES])
{
    for (int r = 0; victory && r < victory->removals; r++) {
        const struct removal *removal = &victory->removal[r];
        if (side_index(sides, removal->side) < 0 && removal->lost && sides->count < MAX_SIDES) {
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
    bool contested;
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
    for (int o = 0; victory && o < victory->objectives; o++) {
        const int i =
            side_index(&sides, holder_of(game, &victory->objective[o], NO_SIDE, &contested));
        if (i >= 0)
            standing[i].objectives++;
    }
    return sides.count;
}

/* Above 0 if the first has lost the smaller share, and 0 if they are equal. */
static int64_t by_losses(const struct standing *a, const struct standing *b)
{
    return (int64_t)b->lost * a->figures - (int64_t)a->lost * b->figures;
}

static int64_t by_objectives(const struct standing *a, const struct standing *b)
{
    return a->objectives - b->objectives;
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

/* Among three sides or more, it goes on while two have not broken. */
enum ending_cause judge(const struct game *game, int *winner)
{
    const struct victory *victory = game->victory;
    struct standing all[MAX_SIDES], unbroken[MAX_SIDES];
    int left = 0;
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
    if (!victory->last_turn || game->turn.number < victory->last_turn)
        return NOT_OVER;
    *winner = best_of(unbroken, left, by_objectives);
    if (*winner)
        return BY_OBJECTIVES;
    for (int i = 0; i < left; i++)
        *winner = unbroken[i].side == victory->holder ? victory->holder : *winner;
    return BY_TIE;
}
