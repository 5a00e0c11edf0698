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
    const int move = move_of(book, unit);
    return min_int(move, die_at(step_of(move)));
}

static enum mover mover_of(const struct rulebook *book, const struct unit *unit)
{
    if (is_machine(unit))
        return unit->mobility == WALKER ? LEGS : TRACKS;
    if (guns_of_kind(book, unit, ARTILLERY) && !is_formed(unit))
        return GUNS;
    if (has(unit, T_MOUNTED))
        return is_formed(unit) ? FORMED_HORSE : LOOSE_HORSE;
    return is_formed(unit) ? FORMED_FOOT : LOOSE_FOOT;
}

bool path_survey(struct play *play, const struct unit *unit, struct path *path)
{
    static const char *const movers[] = {"formed troops", "troops on foot", "formed cavalry",
                                         "cavalry",       "guns",           "tracked machines",
                                         "walkers"};
    for (int i = 0; i < path->legs; i++) {
        const enum mover mover = mover_of(play->book, unit);
        const struct terrain *terrain = terrain_at(play->book, path->leg[i].terrain);
        path->leg[i].cost = has(unit, T_AIRBORNE) ? 1 : terrain->cost[mover];
        if (path->leg[i].cost != IMPASSABLE)
            continue;
        if (forbid(play, "terrain", "Impassable: %s cannot cross %s. Go round%s.", movers[mover],
                   terrain->entry.name,
                   mover == FORMED_FOOT && terrain->cost[LOOSE_FOOT] ? ", or form open order" : ""))
            return false;
        path->leg[i].cost = 3;
    }
    return true;
}

int path_cost(const struct path *path, int distance)
{
    int cost = 0;
    for (int i = 0; i < path->legs; i++) {
        const struct leg *leg = &path->leg[i];
        int length = leg->length == NO_DISTANCE ? distance : min_int(leg->length, distance);
        cost += length * leg->cost;
        distance -= length;
    }
    return cost + distance;
}

int path_distance(const struct path *path, int allowance)
{
    int distance = 0;
    for (int i = 0; i < path->legs; i++) {
        const struct leg *leg = &path->leg[i];
        if (leg->length == NO_DISTANCE || leg->length * leg->cost >= allowance)
            return distance + allowance / leg->cost;
        distance += leg->length;
        allowance -= leg->length * leg->cost;
    }
    return distance + allowance;
}

void say_path(struct play *play, const struct path *path)
{
    for (int i = 0; i < path->legs; i++) {
        const struct leg *leg = &path->leg[i];
        say(play, "%s%s costs %d an inch",
            leg->length == NO_DISTANCE ? "" : phrase("%s\" of ", INCHES(leg->length)).text,
            terrain_at(play->book, leg->terrain)->entry.name, leg->cost);
    }
}
