/* The tasks that are about the ground and the terms: escapes, objectives, and a search. */
#include "game/baggage.h"
#include "opponent/army.h"
#include "rules/troops.h"
#include "table/edges.h"

#define MOST_FOR_OBJECTIVE 3
#define SEARCH_GRAIN (6 * INCH)
#define MOST_SEARCH_ACROSS 24
#define TURNS_IN_COVER 8 /* of a search, before it takes in the open ground too */

#define TURNS_TO_SPARE 1
#define FOR_CHARGER (7 * INCH)     /* added to its way, in choosing who is to go */
#define FOR_WHOLE_ARMY (60 * INCH) /* taken from that, by its share of the army */
#define FOR_STRENGTH (10 * INCH)   /* and at most, by its own strength */

const struct objective *objective_at(const struct game *game, struct point point)
{
    for (int i = 0; game->victory && i < game->victory->objectives; i++)
        if (!game->victory->objective[i].by_word &&
            same_point(game->victory->objective[i].at, point))
            return &game->victory->objective[i];
    return NULL;
}

static void find_escort(struct army *army, const struct member *baggage)
{
    struct member *best = NULL;
    int least = 12 * INCH;
    EACH_MEMBER (army, other) {
        const int way = range_between(other->is.unit, baggage->is.unit);
        if (way >= least || other->wait || other->is.heart >= BROKEN ||
            other->task.kind == TASK_ESCORT || other->is.unit->doctrine ||
            is_commander(other->is.unit) || is_baggage(army->game->book, other->is.unit))
            continue;
        best = other;
        least = way;
    }
    if (best)
        best->task = (struct task){TASK_ESCORT, .mark = baggage->is.unit->id};
}

void plan_escapes(struct army *army)
{
    const struct game *game = army->game;
    const unsigned edges = ways_out(game, army->side);
    if (!edges)
        return;
    EACH_MEMBER (army, member) {
        const struct unit *unit = in_full(army->go, member->is.unit);
        struct point way;
        if (is_free(member) && !unit->doctrine && gains_by_escape(game, member->is.unit) &&
            nearest_way_off(game->table, unit->place.centre, edges, mover_of(game->book, unit),
                            &way))
            member->task = (struct task){TASK_ESCAPE, .post = way};
        army->has_hope |= member->task.kind == TASK_ESCAPE;
    }
    EACH_MEMBER (army, member)
        if (member->task.kind == TASK_ESCAPE && is_baggage(game->book, member->is.unit) &&
            !member->wait && member->range < 24 * INCH && army->policy.timing != AT_ONCE)
            find_escort(army, member);
}

/* Whole turns, counting the one in hand. */
static int turns_to_reach(const struct member *member, struct point at)
{
    const int way = distance_between(centre_of(&member->is), at) - HELD_WITHIN + INCH / 2;
    return member->wait + divide_up(max_int(0, way), member->march);
}

static bool is_held_by_enemy(struct army *army, struct point at)
{
    EACH_ENEMY (army, enemy)
        if (enemy->is.heart < BROKEN && is_within(centre_of(&enemy->is), at, HELD_WITHIN))
            return true;
    return false;
}

/* Firers are sent in good time. Those who have other work go only when they must, and a commander
 * or a gun only if nobody else can. */
static struct member *best_to_take(struct army *army, struct point at, bool disputed)
{
    const struct game *game = army->game;
    const int time = turns_to_come(game) + 1;
    const bool counts_now = stake_amount(game->victory, army->side, TO_WIN) && !disputed;
    struct member *best = NULL;
    int least = INT32_MAX;
    EACH_MEMBER (army, member) {
        const struct unit *unit = member->is.unit;
        const int turns = turns_to_reach(member, at);
        if (!is_free(member) || turns > time || is_baggage(game->book, unit))
            continue;
        const bool precious = is_commander(unit) || is_crew(game->book, unit);
        /* Wounded men will all but stop a square, so it cannot afford to wait. */
        const bool is_slow = unit->formation == SQUARE && turns;
        const bool has_work =
            (disputed && !is_slow) ||
            (is_charger(member) && member->nearest && !army->defends && !counts_now) ||
            (unit->doctrine == HOLD && turns);
        if ((has_work && time - turns > TURNS_TO_SPARE - (is_charger(member) && disputed)) ||
            (precious && time - turns > 1))
            continue;
        const int cost =
            distance_between(centre_of(&member->is), at) + turns * 24 * INCH / min_int(time, 8) +
            precious * 40 * INCH + is_charger(member) * FOR_CHARGER -
            min_int(member->is.strength / 4, FOR_STRENGTH) -
            (int)((int64_t)FOR_WHOLE_ARMY * member->is.strength /
                  (army->own.all + member->is.strength)) +
            member->is.heart * 3 * INCH -
            same_point(unit->task.post, at) * (unit->task.kind == TASK_TAKE) * 6 * INCH;
        best = cost < least ? member : best;
        least = min_int(least, cost);
    }
    return best;
}

/* To dispute the only one gains nothing, if the enemy wins a tie. */
static bool is_worth_having(struct army *army, const struct objective *objective)
{
    const struct victory *victory = army->game->victory;
    const int rival = army->enemies ? army->enemy->is.unit->side : NO_SIDE;
    if (victory->objectives == 1 && !victory->stakes && rival && victory->holder == rival &&
        is_held_by_enemy(army, objective->at))
        return false;
    return !objective->by_word && (objective_worth(victory, objective, army->side) ||
                                   objective_worth(victory, objective, rival));
}

/* Each objective has one unit before any has more, and more are sent as time runs out. */
void plan_objectives(struct army *army)
{
    const struct victory *victory = army->game->victory;
    const int time = turns_to_come(army->game);
    const int rounds = time <= 1 ? MOST_FOR_OBJECTIVE : 1;
    for (int round = 0; victory && round < rounds; round++)
        for (int i = 0; i < victory->objectives; i++) {
            const struct point at = victory->objective[i].at;
            const bool wanted = is_worth_having(army, &victory->objective[i]);
            struct member *member =
                wanted ? best_to_take(army, at, is_held_by_enemy(army, at)) : NULL;
            army->has_hope |=
                wanted && !is_held_by_enemy(army, at) &&
                holder_of(army->game, &victory->objective[i], army->side, &(bool){0}) != army->side;
            if (member && !(round && (is_commander(member->is.unit) || is_charger(member)) && time))
                member->task = (struct task){TASK_TAKE, .due = army->turn + time, .post = at};
        }
    army->go->steps += victory ? rounds * victory->objectives * army->members : 0;
}

/* The table is searched by the points of a grid, to and fro along its rows. */
struct grid {
    const struct table *table;
    int across, up;
};

static struct point point_of(const struct grid *grid, int place)
{
    const int row = place / grid->across, along = place % grid->across;
    const int column = row % 2 ? grid->across - 1 - along : along;
    return (struct point){grid->table->size.x * (2 * column + 1) / (2 * grid->across),
                          grid->table->size.y * (2 * row + 1) / (2 * grid->up)};
}

bool could_hide(const struct table *table, struct point point)
{
    const struct spot spot = spot_at(table, point);
    return spot.shelter || ground_in(table, spot.going);
}

static bool is_searched_by_friend(struct army *army, struct point point)
{
    EACH_MEMBER (army, other)
        if (other->task.kind == TASK_SEARCH && is_within(other->task.post, point, SEARCH_GRAIN))
            return true;
    return false;
}

/* It keeps its point until it is there, and then goes on to the next. At first it takes the
 * nearest. */
static bool find_search(struct army *army, const struct grid *grid, bool anywhere,
                        struct member *member)
{
    const struct unit *unit = member->is.unit;
    const enum mover mover = loosened(mover_of(army->game->book, unit));
    const bool goes_on = unit->task.kind == TASK_SEARCH;
    const int points = grid->across * grid->up;
    int from = 0, least = INT32_MAX;
    for (int i = 0; goes_on && i < points; i++)
        from = same_point(point_of(grid, i), unit->task.post) ? i : from;
    from += goes_on && unit->task.due < army->turn;
    for (int i = 0; i < points && !(goes_on && member->task.kind); i++) {
        const struct point point = point_of(grid, (from + i) % points);
        const int way = distance_to_box(point, &unit->place);
        if (way < INCH || way >= least || !(anywhere || could_hide(grid->table, point)) ||
            !is_open_to(grid->table, going_at(grid->table, point), mover) ||
            is_searched_by_friend(army, point))
            continue;
        least = way;
        const int due = same_point(point, unit->task.post) && goes_on
                            ? unit->task.due
                            : army->turn + way / member->march + 2;
        member->task = (struct task){TASK_SEARCH, .due = due, .post = point};
    }
    army->go->steps += 4L * points;
    return member->task.kind;
}

void plan_search(struct army *army)
{
    const struct table *table = army->game->table;
    const struct grid grid = {table, clamp(table->size.x / SEARCH_GRAIN, 1, MOST_SEARCH_ACROSS),
                              clamp(table->size.y / SEARCH_GRAIN, 1, MOST_SEARCH_ACROSS)};
    if (army->enemies || army->defends)
        return;
    EACH_MEMBER (army, member) {
        const struct unit *unit = member->is.unit;
        if (is_free(member) && member->doctrine != SUPPORT && unit->doctrine != HOLD &&
            !member->wait && !is_baggage(army->game->book, unit) &&
            !find_search(army, &grid, army->turn / TURNS_IN_COVER % 2, member))
            find_search(army, &grid, true, member);
    }
}
