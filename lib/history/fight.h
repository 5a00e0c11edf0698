/* What the history keeps of a fight: who met, and what each lost against what it might have. */
#ifndef HISTORY_FIGHT_H
#define HISTORY_FIGHT_H

#include "game/meetings.h"
#include "odds/odds.h"

struct loss {
    int unit, actual;
    double expected;
};

/* A melee or a charge as it stood before its dice. Its odds are too slow to work out while the
 * players wait, so they are left until a report asks for them. */
struct setup {
    struct action action; /* with no bodies */
    struct unit *unit[MAX_PARTIES];
    uint64_t generator; /* for odds that are sampled */
    bool weighed;
};

struct fight {
    struct meeting meeting;
    int losses;
    struct loss loss[2];
    struct setup *setup; /* or NULL if the expected losses were known at once */
};

/* Records a fight that has been rolled. `before` has its units as they were. */
bool record_fight(struct fight *fight, const struct action *action,
                  const struct unit *const *before, const struct outcome *outcome,
                  const struct play *play, uint64_t generator);
/* Works out the expected losses, if that is still to do, under the rules of that time. */
bool weigh_fight(struct fight *fight, const struct rulebook *book, assegai_error *error);
/* A unit for a setup, which needs neither its names nor its activation; or NULL. */
struct unit *nameless_copy(const struct unit *unit);
void setup_free(struct setup *setup);

/* A packed copy for the caller to free, or NULL. */
struct unit *unit_duplicate(const struct unit *unit);

#endif
