/* Which of a side's units goes next. Those who can strike go first, before they are struck. Those
 * who can only come closer go late, when the enemy has fired, and commanders after their troops. */
#include "opponent/plan.h"

#define MOST_WEIGHED 12 /* of those who are waiting */

/* How urgent each thing is, as so many inches nearer to the enemy. */
#define TO_STRIKE_BY_FIRE 107
#define TO_STRIKE_BY_CHARGE 98
#define TO_CHARGE_EARLY 66
#define TO_IDLE 34
#define TO_URGE_IN_FIGHT 30
#define TO_GET_READY 28
#define TO_FIND_TARGET 25
#define TO_URGE 13
#define TO_APPROACH 10
#define TO_GO_LAST 5
#define FOR_FIRST_BLOW 12
#define FOR_MARKER 8

static int urgency_of_charger(const struct game *game, const struct unit *unit, int gap)
{
    const int reach = charge_reach(game->book, unit);
    const bool due = !is_assault(unit->task.kind) || unit->task.due <= game->turn.number;
    if (gap <= reach && !unit->suppression && unit->formation != DISORGANIZED)
        return (due ? TO_STRIKE_BY_CHARGE : TO_CHARGE_EARLY) * INCH - gap;
    return (gap <= reach ? TO_GET_READY : TO_APPROACH) * INCH - gap / 8;
}

static int urgency_of_firer(const struct game *game, const struct unit *unit,
                            const struct unit *enemy, int gap)
{
    const int reach = has(unit, T_GROUP) ? 36 * INCH : reach_of_fire(game->book, unit);
    if (gap > reach + 6 * INCH)
        return TO_FIND_TARGET * INCH - gap / 8;
    const int urgency = TO_STRIKE_BY_FIRE + is_waiting(game, enemy) * FOR_FIRST_BLOW -
                        unit->suppression * FOR_MARKER + has(unit, T_GROUP) * 10 +
                        min_int(fit(unit), 12);
    return urgency * INCH - gap;
}

/* Once his troops have gone, he can have them strike again. */
static int urgency_of_commander(const struct game *game, const struct unit *troops)
{
    const struct unit *enemy = unit_by_id(game, troops->task.mark);
    if (is_waiting(game, troops))
        return 0;
    return (enemy && may_be_within(troops, enemy, 10 * INCH) ? TO_URGE_IN_FIGHT : TO_URGE) * INCH;
}

static int urgency_of(const struct game *game, const struct unit *unit)
{
    const struct unit *mark = unit_by_id(game, unit->task.mark);
    if (is_beaten(unit) || !mark || !is_known_to(mark, unit->side) || !is_placed(game, unit) ||
        !is_placed(game, mark))
        return (is_commander(unit) ? 0 : TO_IDLE) * INCH;
    if (unit->task.kind == TASK_ESCORT ||
        (unit->task.kind == TASK_TAKE && !turns_to_come(game) &&
         !is_within(unit->place.centre, unit->task.post, HELD_WITHIN)))
        return TO_GO_LAST * INCH;
    if (unit->task.kind == TASK_SUPPORT)
        return same_side(unit, mark) ? urgency_of_commander(game, mark) : 0;
    const int gap = max_int(0, range_between(unit, mark) - unit->place.half_depth -
                                   min_int(mark->place.half_depth, mark->place.half_width));
    return !has(unit, T_GROUP) && !is_machine(unit) && closes_to_fight(game->book, unit)
               ? urgency_of_charger(game, unit, gap)
               : urgency_of_firer(game, unit, mark, gap);
}

const struct unit *next_to_go(const struct game *game, int side)
{
    const struct unit *best = NULL;
    int most = INT32_MIN, weighed = 0;
    EACH_UNIT (game, unit) {
        if (unit->side != side || !is_waiting(game, unit))
            continue;
        const int urgency = urgency_of(game, unit);
        best = urgency > most ? unit : best;
        most = max_int(most, urgency);
        if (++weighed == MOST_WEIGHED)
            break;
    }
    return best;
}
