/* Fire at a machine: impact against its armour, and what that does to its hull and its crew (our
 * extension). */
#ifndef RULES_HULL_H
#define RULES_HULL_H

#include "rules/fire.h"

#define PROOF_CLASS 2       /* and up, against all but artillery */
#define CREW_IMPACT 10      /* against a plain d6; or a d4, as the machine is destroyed */
#define IMMOBILISES_ON 2    /* or less, on the d6 for a hit that does not pierce; */
#define RUNNING_GEAR_DIE 10 /* if a fresh impact then beats this */
#define GUNS_OUT_ON 6

/* Gives a plan its kind of shot, the armour that it meets, and the strike of a crew hit. */
void plan_hull_shot(const struct rulebook *book, const struct unit *machine, int impact,
                    struct fire_plan *plan);

/* Verdicts that the odds share with the rolled action. */

static inline int armour_faces(const struct fire_plan *plan)
{
    return plan->armour_class ? 12 : 6;
}

static inline int armour_score(const struct fire_plan *plan, int roll)
{
    return roll * max_int(1, plan->armour_class);
}

/* `successes`: how many of a piece's two dice beat the range die. Other fire has 1. */
static inline int impact_score(const struct fire_plan *plan, int roll, int successes)
{
    return roll * successes *
           (plan->shot == PIECE_AT_HULL ? max_int(1, plan->firers.main->calibre) : 1);
}

/* 0 if it does not get through, 1 if it does, and 2 if by more than double. */
static inline int piercing(int impact, int armour)
{
    return (impact > armour) + (impact > 2 * armour);
}

static inline int hull_cost(const struct fire_plan *plan, int pierced)
{
    return plan->shot == PIECE_AT_HULL ? pierced : pierced / 2;
}

/* A crew of one takes none. */
static inline int crew_hits(const struct unit *machine, int pierced)
{
    return pierced && machine->count > 1;
}

static inline bool may_be_immobilised(const struct unit *machine)
{
    return machine->mobility == TRACKED && !has(machine, T_IMMOBILISED);
}

static inline void add_hull_shock(struct shock *shock, int hull_lost)
{
    shock->rows |= hull_lost ? BIT(S_CASUALTIES) | BIT(S_ARTILLERY) : 0;
}

void plan_wreck(const struct rulebook *book, const struct unit *machine, struct strike *strike);

void say_hull_shot(struct play *play, const struct fire_plan *plan);

/* From a hit to the hull, and the crew's wounds. Returns how far it pierced. */
int roll_at_hull(struct play *play, const struct fire_plan *plan, struct unit *machine,
                 int successes, struct wounds *wounds, struct fire_outcome *outcome);

/* After the last shot: a machine with no hull is disabled, or destroyed about its crew. */
void roll_wreck(struct play *play, struct unit *machine, struct losses *losses);

#endif
