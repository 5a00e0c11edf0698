/* A side and the enemies that it knows of, summed up for those who make its plan. */
#ifndef OPPONENT_ARMY_H
#define OPPONENT_ARMY_H

#include "opponent/plan.h"

/* What the plan needs to know of any unit. */
struct troop {
    const struct unit *unit;
    int figures, strength, heart;
    bool closes; /* to fight, being neither a commander nor baggage */
};

struct enemy {
    struct troop is;
    int bounty;    /* it is at an objective, or there are points for its loss */
    bool is_key;   /* it is the main body of its side */
    int open_side; /* the bearing from which his wall does not cover him, from 1 to 360; or 0 */
    int units;     /* that have been given it as their mark */
};

struct member {
    struct troop is;
    enum doctrine doctrine;
    int march;             /* in a turn */
    int wait;              /* turns until it arrives from reserve */
    struct enemy *nearest; /* that is not beaten, if there is one; or NULL */
    int range;             /* to that */
    struct task task;      /* which it is being given */
};

struct army {
    struct go *go;
    const struct game *game;
    int side, turn;
    struct policy policy;
    bool defends;
    bool is_last_throw; /* it is only asking whether any assault at all could still win */
    bool has_hope;      /* of points that need no fighting for */
    int best_chance;    /* of any assault that it could make */
    struct might {
        int64_t all, closing; /* the strength that is left, and of that the chargers' */
        int figures, lost;
    } own, other;
    int members, enemies;
    struct member member[MAX_UNITS];
    struct enemy enemy[MAX_UNITS];
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_MEMBER(army, each) \
    for (struct member *each = (army)->member; each < (army)->member + (army)->members; each++)
#define EACH_ENEMY(army, each) \
    for (struct enemy *each = (army)->enemy; each < (army)->enemy + (army)->enemies; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline struct point centre_of(const struct troop *troop)
{
    return troop->unit->place.centre;
}

/* It has no task yet, and is in a state to be given one. */
static inline bool is_free(const struct member *member)
{
    return !member->task.kind && member->is.heart < BROKEN;
}

static inline bool is_charger(const struct member *member)
{
    return member->doctrine == ASSAULT || member->doctrine == FLANK;
}

/* army.c */
void survey_army(struct army *army, struct go *go, int side, struct policy policy);
/* The share of its chargers that it can expect to lose to fire in each turn. */
int wastage_of(const struct army *army);
/* Whether it has lost the battle in all but name, once its assaults have been weighed. */
bool is_lost_cause(const struct army *army);

/* plan_ground.c */
void plan_escapes(struct army *army);
void plan_objectives(struct army *army);
void plan_search(struct army *army);

/* plan_assault.c */
void plan_assaults(struct army *army);

/* plan_group.c */
/* Of a charge on an enemy, if so many figures were all like this unit's. */
int chance_with(struct army *army, const struct member *member, int figures,
                const struct enemy *enemy);
void plan_group(struct army *army, const struct enemy *enemy);

#endif
