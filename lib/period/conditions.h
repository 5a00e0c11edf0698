/* The conditions of an ability's clause: "round 1 when formed against cavalry unless flank". */
#ifndef PERIOD_CONDITIONS_H
#define PERIOD_CONDITIONS_H

#include "period/definer.h"

/* Starts zeroed, but for its clause, which has its effect already. */
struct conditions {
    struct clause *clause;
    bool of_enemy, negated; /* as the last of `when`, `against` and `unless` left them */
    const char *dangling;   /* one of those that has had no condition yet */
    bool after_or;
    unsigned formations[2]; /* any of which will do */
};

/* The next word, which is a condition or comes before some. */
bool read_condition(struct reader *words, const struct rulebook *book,
                    struct conditions *conditions);

/* False if the clause could never apply. */
bool finish_conditions(const struct reader *words, struct conditions *conditions);

/* Those that are not traits or abilities, with spaces between. */
struct phrase condition_words(void);

#endif
