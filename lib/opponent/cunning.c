/* What `cunning` tries: other policies for the side once in each turn, and as each activation
 * begins, other units and other tasks. */
#include "opponent/cunning.h"
#include "opponent/lookahead.h"

#define POLICY_BUDGET 8000000L /* in steps */
#define TACTIC_BUDGET 2000000L
#define POLICY_TURNS 5
#define TACTIC_TURNS 0
#define FOCUSES_TRIED 5
#define UNITS_TRIED 3
#define MARKS_TRIED 3

/* The enemy in the fight who has most men after this one, which may be NULL. */
static const struct unit *next_largest(struct go *go, int side, const struct unit *after)
{
    const struct game *game = go->game;
    const int64_t limit =
        after ? (int64_t)fit(in_full(go, after)) * MAX_UNITS + after->id : INT64_MAX;
    const struct unit *best = NULL;
    int64_t most = 0;
    EACH_UNIT (game, unit) {
        if (!unit->side || unit->side == side || !stands_on_table(game, unit) ||
            !is_known_to(unit, side) || heart_of(game, unit) >= BROKEN)
            continue;
        const int64_t size = (int64_t)fit(in_full(go, unit)) * MAX_UNITS + unit->id;
        best = size < limit && size > most ? unit : best;
        most = best == unit ? size : most;
    }
    return best;
}

static void propose_policy(struct lookahead *ahead, struct policy policy)
{
    propose(ahead, (struct course_of_action){policy_code(policy)});
}

int best_policy(struct go *go, int side)
{
    struct lookahead ahead;
    const struct unit *focus = NULL;
    int kept = 0;
    EACH_UNIT (go->game, unit)
        kept = unit->side == side && unit->task.planned == go->game->turn.number - 1 && !kept
                   ? unit->task.policy
                   : kept;
    if (!begin_lookahead(&ahead, go, side, POLICY_TURNS, POLICY_BUDGET))
        return kept;
    propose(&ahead, (struct course_of_action){kept});
    for (int posture = AS_THINGS_STAND; posture <= TO_DEFEND; posture++)
        for (int timing = IN_GOOD_TIME; timing <= ALL_TOGETHER; timing++)
            for (int approach = BY_NEARER_FLANK; approach <= BY_BOTH_FLANKS; approach++)
                propose_policy(&ahead, (struct policy){posture, timing, approach});
    for (int i = 0; i < FOCUSES_TRIED; i++) {
        forget_bodies(go->mind);
        if (!(focus = next_largest(go, side, focus)))
            break;
        propose_policy(&ahead, (struct policy){TO_ATTACK, .focus = focus->id});
        propose_policy(&ahead, (struct policy){TO_ATTACK, AT_ONCE, .focus = focus->id});
    }
    return best_course(&ahead)->policy;
}

static void propose_task(struct lookahead *ahead, const struct unit *unit, struct task task)
{
    task.planned = unit->task.planned;
    task.policy = unit->task.policy;
    propose(ahead, (struct course_of_action){task.policy, unit->id, task});
}

static void propose_objective(struct lookahead *ahead, const struct unit *unit)
{
    const struct game *known = &ahead->go->mind->known;
    const struct objective *best = NULL;
    int least = 30 * INCH;
    for (int i = 0; known->victory && i < known->victory->objectives; i++) {
        const struct objective *objective = &known->victory->objective[i];
        const int way = distance_between(unit->place.centre, objective->at);
        best = !objective->by_word && way < least ? objective : best;
        least = best == objective ? way : least;
    }
    if (best && turns_to_come(known) <= TACTIC_TURNS + 1)
        propose_task(ahead, unit,
                     (struct task){TASK_TAKE, .mark = unit->task.mark, .due = known->turn.number,
                                   .post = best->at});
}

/* A player's doctrine for a unit, and an errand that the terms give it, are not questioned. */
static void propose_for(struct lookahead *ahead, const struct unit *unit)
{
    const struct game *known = &ahead->go->mind->known;
    const struct unit *enemy = NULL;
    const int turn = known->turn.number, mark = unit->task.mark;
    propose_task(ahead, unit, unit->task);
    if (unit->doctrine == HOLD || is_beaten(unit) || unit->task.kind == TASK_WITHDRAW)
        return;
    const bool chief = is_commander(unit);
    propose_task(ahead, unit, (struct task){TASK_HOLD, .mark = mark});
    propose_task(ahead, unit, (struct task){TASK_WITHDRAW, .mark = mark, .due = turn});
    propose_objective(ahead, unit);
    for (int i = 0; !chief && i < MARKS_TRIED && (enemy = nearest_enemy(known, unit, enemy)); i++) {
        if (has(unit, T_GROUP) || reach_of_fire(known->book, unit))
            propose_task(ahead, unit, (struct task){TASK_PIN, .mark = enemy->id, .due = turn});
        if (closes_to_fight(known->book, unit) || gap_between(unit, enemy) < 8 * INCH)
            propose_task(ahead, unit, (struct task){TASK_ASSAULT, .mark = enemy->id});
    }
}

const struct unit *best_tactic(struct go *go, const struct unit *unit, bool any_unit)
{
    struct lookahead ahead;
    struct game *known = &go->mind->known;
    const struct unit *tried[UNITS_TRIED] = {NULL};
    if (!begin_lookahead(&ahead, go, unit->side, TACTIC_TURNS, TACTIC_BUDGET))
        return unit;
    tried[0] = unit_by_id(known, unit->id);
    /* Those who are next in drill's order are found by making the ones before them idle. */
    for (int i = 1; any_unit && i < UNITS_TRIED && tried[i - 1]; i++) {
        known->unit[tried[i - 1]->id].act =
            (struct activation){known->turn.number, .finished = true};
        tried[i] = next_to_go(known, unit->side);
    }
    for (int i = 0; i < UNITS_TRIED && tried[i]; i++)
        known->unit[tried[i]->id].act = go->game->unit[tried[i]->id].act;
    for (int i = 0; i < UNITS_TRIED && tried[i]; i++)
        propose_for(&ahead, tried[i]);
    const struct course_of_action *best = best_course(&ahead);
    struct unit chosen = *unit_by_id(go->game, best->unit);
    chosen.task = best->task;
    put_unit(go->game, &chosen);
    return unit_by_id(go->game, best->unit);
}
