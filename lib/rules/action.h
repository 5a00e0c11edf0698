/* Any of the core actions, ready to roll: what play, sampling and enumeration all run. */
#ifndef RULES_ACTION_H
#define RULES_ACTION_H

#include "dice/roll.h"
#include "rules/charge.h"
#include "rules/outcome.h"

#define MAX_PARTIES (MAX_PARTS + 2)

enum action_kind {
    NO_ACTION,
    A_ROLL,
    A_FIRE,
    A_CONFIDENCE,
    A_REACTION,
    A_MELEE,
    A_CHARGE,
    A_ENGAGEMENT
};

struct action {
    enum action_kind kind;
    struct body *body; /* those who act, then their target, then a third unit that reacts */
    int actors, bodies;
    const struct roll *roll;
    struct fire_order fire;
    struct charge_order charge; /* its rounds and first aspect serve a melee too */
    unsigned situations;
    int threat;                   /* as typed, or NO_TEST */
    struct path paths[MAX_PARTS]; /* room for the charge's, if they are measured */
};

struct outcome {
    unsigned measured; /* the set of values that mean something */
    int value[MEASURE_COUNT];
    int threat;
    unsigned trapped; /* on a table, a bit for each party that had to fall back and could not */
    struct fire_plan plan;
    struct fire_outcome fire;
    struct charge_outcome charge; /* a melee fills in who goes back */
};

static inline struct body *target_of(const struct action *action)
{
    return &action->body[action->actors];
}

static inline void measure(struct outcome *outcome, enum measure which, int value)
{
    outcome->measured |= BIT(which);
    outcome->value[which] = value;
}

static inline void outcome_clear(struct outcome *outcome)
{
    outcome->measured = outcome->trapped = 0;
    outcome->threat = NO_TEST;
}

/* Whether any gun in the plan rolls for a jam. */
bool may_jam(const struct rulebook *book, const struct fire_plan *plan, const struct unit *firer);

/* The threat of a confidence or reaction action, which may be NO_TEST. */
bool plan_test(struct play *play, const struct action *action, struct shifts *terms, int *threat);

/* A fire action whose plan is in the outcome already. */
void roll_planned_fire(struct play *play, const struct action *action, struct outcome *outcome);

/* Leaves the action's units as they are afterwards. False if it is refused or a die fails. */
bool roll_action(struct play *play, const struct action *action, struct outcome *outcome);

#endif
