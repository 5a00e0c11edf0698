/* The charge: nerve on both sides, two combat moves with fire between them, and the melee. */
#ifndef RULES_CHARGE_H
#define RULES_CHARGE_H

#include "rules/fire.h"
#include "rules/melee.h"
#include "rules/terrain.h"

#define MOST_ODDS 3       /* under charge-threat capped */
#define OVERRUN_FIGURES 5 /* that a machine counts as, for each point of its size */
#define OVERRUN_IMPACT 12
#define SQUARE_FACES 4

/* In rising order of progress: unless the defender fled, a combined charge has the highest. */
enum charge_result { BALKED, FLED, REPULSED, SHORT, MELEE };
ASSERT_FROM_ZERO(BALKED, FLED, REPULSED, SHORT, MELEE);

/* When the defender fires. In the phased turn that is before it stands, or else not at all. */
enum defensive_fire { FIRE_AFTER_MOVE, FIRE_BEFORE_STAND, NO_DEFENSIVE_FIRE };
ASSERT_FROM_ZERO(FIRE_AFTER_MOVE, FIRE_BEFORE_STAND, NO_DEFENSIVE_FIRE); /* a ruling's choices */

struct charge_order {
    int range[MAX_PARTS];            /* one for each attacker */
    struct aspect aspect[MAX_PARTS]; /* of the defender to each */
    uint8_t face[MAX_PARTS];         /* of a square that each comes at, if that is known */
    int support_range;               /* from a third unit that fires in reaction */
    int rounds;
    enum defensive_fire fire;
    struct path path;
    const struct path *paths; /* one for each attacker in place of that, or NULL */
    bool half;                /* one combat move only */
    bool dismount;            /* wary riders ride one move, and fire on foot */
    bool withdraws;           /* the defender gives way by choice */
};

struct charge_plan {
    bool tests; /* the frenzied need no test */
    struct shifts nerve;
    int barricade; /* added to the tests to set off and to press on */
    int range, moves;
    struct aspect aspect;
    int die; /* or 0 for one plain move of `pace` */
    int pace;
    const struct clause *fires; /* the wary pull up at `halt` and fire; otherwise NULL */
    int halt;
    struct path path;
};

struct charge_outcome {
    enum charge_result result;
    enum combatant winner;
    int down[2];            /* by fire and in the melee */
    int gap[MAX_PARTS];     /* where each attacker stands, after a short charge */
    int advance[MAX_PARTS]; /* how far each came on */
    int back[MAX_PARTS];    /* and then went back, repulsed or beaten */
    unsigned arrived;       /* a bit for each that got there, or whose enemy fled from it */
    int defender_back;
    bool fired_on, defender_fired; /* by anyone, and by the defender itself */
};

struct charge {
    struct body *attacker;
    int attackers;
    struct body *defender;
    struct body *supporter; /* or NULL */
    const struct charge_order *order;
};

/* Those whom a defender must stand against. It starts zeroed. */
struct onset {
    int figures;
    const char *terror, *spared_by; /* why it is terror, and why some of it is not; or NULL */
    struct aspect aspect;
    struct facts facts; /* of the defender, whose enemy has the traits of them all */
};

struct stand_outcome {
    bool passed;
    int back; /* how far it fell back */
};

/* `which` is the attacker's place in the order. A frenzied square becomes a line here, so
 * `attacker` is a working copy. */
bool plan_charge(struct play *play, struct unit *attacker, const struct unit *defender,
                 const struct charge_order *order, int which, struct charge_plan *plan);

/* The part of a plan that is its tests, from its aspect. */
void plan_nerve(const struct rulebook *book, const struct unit *attacker,
                const struct unit *defender, struct charge_plan *plan);

/* The distance left after spending so much movement. */
int charge_gap(const struct charge_plan *plan, int spent);

static inline bool charge_arrives(const struct charge_plan *plan, int spent)
{
    return !plan->fires && charge_gap(plan, spent) == 0;
}

void join_onset(const struct rulebook *book, struct onset *onset, const struct unit *attacker,
                const struct unit *defender, struct aspect aspect);

int stand_threat(const struct rulebook *book, const struct onset *onset,
                 const struct unit *defender, bool capped, struct shifts *terms);

static inline bool tests_on_arrival(const struct rulebook *book, const struct charge_order *order)
{
    return book->rule[R_CHARGE_TEST] && !order->withdraws;
}

/* Whether a defender who fails its test has this charge at its heels. */
static inline bool is_at_heels(const struct rulebook *book, const struct charge_order *order,
                               const struct charge_plan *plan)
{
    return !order->withdraws && !plan->fires &&
           (tests_on_arrival(book, order) || plan->range <= plan->pace);
}

/* Those who are about to go without a test do not stop to fire. */
static inline bool fires_at_charge(const struct charge_order *order, const struct unit *defender,
                                   enum defensive_fire when)
{
    return order->fire == when && !order->withdraws &&
           (!is_beaten(defender) || is_machine(defender));
}

/* At how many of those who charge it together. */
static inline int shots_at_charge(const struct rulebook *book, const struct unit *defender)
{
    return book->rule[R_CLOSING_FIRE] && defender->formation == SQUARE ? SQUARE_FACES : 1;
}

/* Why the defender stays or goes with no test, as the end of a sentence about it; or NULL. */
const char *why_no_stand(const struct unit *defender);

void say_stand_threat(struct play *play, const struct onset *onset, const struct shifts *terms);

/* The defender's test, with its odds under numbers. */
bool stands(struct play *play, const struct onset *onset, struct unit *defender, int odds);

/* One that has failed that test, and come to this level, may have nowhere to go. */
static inline bool cannot_flee(const struct onset *onset, int level)
{
    return onset->aspect.trapped && level != ROUTED;
}

/* The same for a defender as it now is, with the reason. */
bool stays_trapped(struct play *play, const struct onset *onset, const struct unit *defender);

/* The defender's test by itself, and its falling back. */
struct stand_outcome roll_stand(struct play *play, const struct unit *attacker,
                                struct body *defender, struct aspect aspect);

/* False if the defender has no fire to give at this distance and in that direction. */
bool plan_defensive_fire(const struct play *play, const struct unit *defender,
                         const struct unit *attacker, struct aspect aspect, int gap,
                         struct fire_plan *plan);

bool roll_charge(struct play *play, const struct charge *charge, struct charge_outcome *outcome);

#endif
