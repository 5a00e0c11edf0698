#include "rules/terrain.h"
#include "rules/troops.h"

#define ENCUMBRANCE 2 /* inches, off a pace of its own */

int usual_pace(const struct rulebook *book, enum formation formation, bool mounted)
{
    if (mounted)
        return book->rule[formation == COLUMN ? R_CAVALRY_COLUMN_MOVE : R_CAVALRY_MOVE];
    return pace_at(book, formation)->move[0];
}

static bool keeps_own_pace(const struct unit *unit)
{
    const unsigned formations = BIT(OPEN) | BIT(LINE) | BIT(MASS);
    return has_own_pace(unit) && formations & BIT(unit->formation);
}

static int own_pace(const struct rulebook *book, const struct unit *unit)
{
    const bool encumbered = is_encumbered(unit);
    if (has(unit, T_AIRBORNE))
        return pace_at(book, AIRBORNE_PACE)->move[encumbered];
    if (keeps_own_pace(unit))
        return max_int(1, unit->pace - encumbered * ENCUMBRANCE);
    const int *foot = pace_at(book, unit->formation)->move;
    const int pace = usual_pace(book, unit->formation, has(unit, T_MOUNTED));
    return max_int(1, pace - encumbered * (foot[0] - foot[1]));
}

/* A battery goes at the pace of its slowest gun, and a formation no faster than the guns in it. */
int move_of(const struct rulebook *book, const struct unit *unit)
{
    if (is_machine(unit))
        return unit->traits & (TRAIT(T_IMMOBILISED) | TRAIT(T_DISABLED)) ? 0 : unit->pace;
    bool battery = is_crew(book, unit) && guns_of_kind(book, unit, ARTILLERY);
    int move = battery ? MAX_DISTANCE : own_pace(book, unit);
    for (int i = 0; i < guns_at_hand(unit); i++) {
        const struct weapon *gun = gun_of(book, unit, i);
        if (gun->kind == ARTILLERY)
            move = min_int(move, has(unit, T_LIMBERED) ? gun->limbered : gun->manhandled);
    }
    return move;
}

int combat_die(const struct rulebook *book, const struct unit *unit)
{
    if (!keeps_own_pace(unit) && !has(unit, T_AIRBORNE))
        return has(unit, T_MOUNTED) ? book->rule[R_CAVALRY_CHARGE_DIE] : move_of(book, unit);
    const int move = pace_of(book, unit);
    return min_int(move, die_at(step_of(move)));
}

enum mover mover_of(const struct rulebook *book, const struct unit *unit)
{
    if (is_machine(unit))
        return unit->mobility == WALKER ? LEGS : TRACKS;
    if (guns_of_kind(book, unit, ARTILLERY) && !is_formed(unit))
        return GUNS;
    if (has(unit, T_MOUNTED))
        return is_formed(unit) ? FORMED_HORSE : LOOSE_HORSE;
    return is_formed(unit) ? FORMED_FOOT : LOOSE_FOOT;
}

const char *const mover_names[] = {[FORMED_FOOT] = "formed troops",
                                   [LOOSE_FOOT] = "troops on foot",
                                   [FORMED_HORSE] = "formed cavalry",
                                   [LOOSE_HORSE] = "cavalry",
                                   [GUNS] = "guns",
                                   [TRACKS] = "tracked machines",
                                   [LEGS] = "walkers"};
static_assert(COUNT(mover_names) == MOVER_COUNT, "each mover has a name");

bool path_survey(struct play *play, const struct unit *unit, struct path *path)
{
    int distance = 0;
    for (struct leg *leg = path->leg; leg < path->leg + path->legs; distance += leg++->length) {
        leg->cost = 1;
        leg->toll = 0;
        if (leg->terrain == BARE_GROUND || has(unit, T_AIRBORNE))
            continue;
        const struct terrain *terrain = terrain_at(play->book, leg->terrain);
        enum mover mover = mover_of(play->book, unit);
        if (path->may_open && !path->opens && terrain->cost[mover] == IMPASSABLE)
            path->opens = distance + 1;
        mover = path->opens ? loosened(mover) : mover;
        if (terrain->cost[mover] == IMPASSABLE &&
            forbid(play, "terrain",
                   "[impassable] Impassable: %s{mover} cannot cross %s{terrain}. Go round%s.",
                   mover_names[mover], terrain->entry.name,
                   mover == FORMED_FOOT && terrain->cost[LOOSE_FOOT] ? ", or form open order" : ""))
            return false;
        leg->toll = (int16_t)(terrain->crossing * INCH);
        if (leg->toll)
            leg->length = max_int(0, leg->length);
        else
            leg->cost = (int16_t)(terrain->cost[mover] ? terrain->cost[mover] : 3);
    }
    if (has_rest(path) && !path->opens)
        path->opens = path->rest.opens;
    return true;
}

int path_cost(const struct path *path, int distance)
{
    int cost = path->toll;
    for (int i = 0; i < path->legs; i++) {
        const struct leg *leg = &path->leg[i];
        int length = leg->length == NO_DISTANCE ? distance : min_int(leg->length, distance);
        distance -= length;
        cost += length * leg->cost + (distance > 0) * leg->toll;
    }
    if (has_rest(path) && distance < path->rest.length)
        return cost + (int)((int64_t)distance * path->rest.cost / path->rest.length);
    return cost + distance + (has_rest(path) ? path->rest.cost - path->rest.length : 0);
}

int path_distance(const struct path *path, int allowance)
{
    int distance = 0;
    allowance = max_int(0, allowance - path->toll);
    for (int i = 0; i < path->legs; i++) {
        const struct leg *leg = &path->leg[i];
        if (leg->length == NO_DISTANCE || leg->length * leg->cost >= allowance)
            return distance + allowance / leg->cost;
        distance += leg->length;
        allowance = max_int(0, allowance - leg->length * leg->cost - leg->toll);
    }
    if (has_rest(path) && allowance < path->rest.cost)
        return distance + (int)((int64_t)allowance * path->rest.length / path->rest.cost);
    return distance + allowance - (has_rest(path) ? path->rest.cost - path->rest.length : 0);
}

void say_path(struct play *play, const struct path *path)
{
    for (const struct leg *leg = path->leg; leg < path->leg + path->legs; leg++) {
        if (leg->terrain == BARE_GROUND || (leg->cost == 1 && !leg->toll))
            continue;
        const char *name = terrain_at(play->book, leg->terrain)->entry.name;
        if (leg->toll)
            say(play, "%s costs %s\" to cross", name, INCHES(leg->toll));
        else
            say(play, "%s%s costs %d an inch",
                leg->length == NO_DISTANCE ? "" : phrase("%s\" of ", INCHES(leg->length)).text,
                name, leg->cost);
    }
    if (has_rest(path) && path->rest.cost > path->rest.length)
        say(play, "the last %s\" cost %s\"", INCHES(path->rest.length), INCHES(path->rest.cost));
}
