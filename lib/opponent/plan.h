/*
 * A side's plan: a task for each unit, which the game keeps in the unit itself. It is looked at
 * again once in each turn, and a unit keeps its mark unless another is clearly better.
 */
#ifndef OPPONENT_PLAN_H
#define OPPONENT_PLAN_H

#include "opponent/go.h"

#define NO_CHANCE PER_CENT(2) /* or less, at which nobody charges by choice */
#define IN_REACH PER_CENT(80) /* of its usual reach, from which a unit is ready to charge */
#define LONGEST_OVERDUE 2     /* turns, by which an assault goes in with whatever it has */

/* The choices that shape a plan. With each left at 0, the ground and the arms decide. */
struct policy {
    enum { AS_THINGS_STAND, TO_ATTACK, TO_DEFEND } posture;
    enum { IN_GOOD_TIME, AT_ONCE, ALL_TOGETHER } timing;
    enum { BY_NEARER_FLANK, HEAD_ON, BY_BOTH_FLANKS } approach;
    int focus; /* the enemy to go for before all others, or 0 */
};

/* As one number, which is 0 for the usual policy. */
int policy_code(struct policy policy);
struct policy policy_from(int code);

static inline bool has_task(const struct game *game, const struct unit *unit)
{
    return unit->task.kind && unit->task.planned == game->turn.number;
}

static inline bool is_assault(int kind)
{
    return kind == TASK_ASSAULT || kind == TASK_FLANK;
}

/* Gives a task to each unit of a side that is on the table, or is still to come. */
void make_plan(struct go *go, int side, int policy);

/* With no table: the one unit whose distances are known is given a task, and the rest have none. */
void plan_by_distances(struct go *go, int id);

/* The task of a unit that has no plan to follow, as when there is no table. */
struct task task_by_doctrine(const struct game *game, const struct unit *unit);

/* Whether its side would win if time ran out now, as far as it knows. */
bool is_ahead(const struct game *game, int side);

/* After the one in hand. With no last turn, there is time for anything. */
static inline int turns_to_come(const struct game *game)
{
    return last_turn_of(game) ? max_int(0, last_turn_of(game) - game->turn.number) : LAST_TURN;
}

/* The objective at a point, or NULL. */
const struct objective *objective_at(const struct game *game, struct point point);

/* Whether the ground there would hide a unit. */
bool could_hide(const struct table *table, struct point point);

/* Where a charger is to stand, before it charges an enemy from a bearing. */
struct point jumping_off(const struct unit *unit, const struct unit *enemy, int approach);

/* plan_words.c: the tasks that a side's units have, in a few sentences. Unless it is `whole`, it
 * has nothing that the other side may not know. */
struct phrase word_plan(const struct game *game, int side, bool whole);

#endif
