/* A charge that is under way, for the files that roll its parts. */
#ifndef RULES_CHARGING_H
#define RULES_CHARGING_H

#include "rules/charge.h"
#include "rules/wave.h"

struct runner {
    struct unit *unit;
    struct charge_plan plan;
    enum charge_result state; /* SHORT while it is still coming on */
    int spent;
    bool stalled;            /* a machine, immobilised or disabled on its way */
    bool handful;            /* under one-charge, beside the largest */
    int confidence, figures; /* when it was ordered to charge */
};

struct charging {
    struct play *play;
    const struct charge *charge;
    struct unit *defender;
    struct runner runner[MAX_PARTS];
    bool as_one; /* under one-charge */
    bool partner_failed;
    int die;              /* that they then move on */
    struct aspect aspect; /* of the defender to them all */
    int odds;             /* of all who were ordered to charge, under numbers */
    struct charge_outcome *outcome;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is declared */
#define EACH_RUNNER(charging, each)                \
    for (struct runner *each = (charging)->runner; \
         each < (charging)->runner + (charging)->charge->attackers; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int gap_of(const struct runner *runner)
{
    return charge_gap(&runner->plan, runner->spent);
}

/* charging.c */

/* Plans each unit's charge, and counts the two sides. False if it is refused. */
bool begin_charging(struct charging *charging, struct play *play, const struct charge *charge);

/* Those who have got at least so far, a bit for each. */
unsigned runners_from(const struct charging *charging, enum charge_result state);

/* So many of them as a wave. Returns the figures that they had when they were ordered to charge. */
int form_wave(const struct charging *charging, unsigned members, struct wave *wave);

/* All of them as one unit, with the tests that it takes and the die that it moves on. */
struct unit *plan_wave(const struct charging *charging, struct wave *wave,
                       struct charge_plan *plan);

/* A test to set off or to press on. */
bool dares(struct charging *charging, const struct unit *unit, const char *label,
           struct shifts terms);

/* charge_fire.c: the defender's fire, if this is when it fires, and a third unit's. */
void defend(struct charging *charging, enum defensive_fire when);
void support(struct charging *charging);

/* charge_fight.c */
void fight_arrivals(struct charging *charging);

#endif
