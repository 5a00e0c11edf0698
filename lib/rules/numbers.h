/* The ruling `numbers`: what it is worth to outnumber the enemy at close quarters. */
#ifndef RULES_NUMBERS_H
#define RULES_NUMBERS_H

#include "rules/aspect.h"
#include "rules/morale.h"

#define LEAST_ODDS 2   /* that count for anything */
#define HANDFUL_ODDS 6 /* at which the larger side fails no test */
#define NUMBERS_DIE 8  /* of which as many faces pass a failed test as the odds are to one */

static inline bool is_handful(int figures, int others)
{
    return HANDFUL_ODDS * figures <= others;
}

/* How many men each defender counts as, against more attackers than there are of them. */
int worth_in_defence(const struct rulebook *book, const struct unit *defender,
                     struct aspect aspect);

/* By how many to one each side outnumbers the other: rounded down, and HANDFUL_ODDS at most. It is
 * 0 below LEAST_ODDS, with the ruling off, or if either is a machine. */
struct numbers {
    int odds[2];
};

/* `attackers` is the figures of all who charge, of whom `attacker` is one unit. */
struct numbers count_numbers(const struct rulebook *book, const struct unit *attacker,
                             int attackers, const struct unit *defender, struct aspect aspect);

/* "on 6+", or "always". */
struct phrase saving_text(int odds);

/* As react_to and confidence_test, for a side with these odds. */
bool react_in_numbers(struct play *play, const char *label, const struct unit *unit,
                      const struct shifts *terms, int odds);
struct test test_in_numbers(struct play *play, struct unit *unit, int threat, int odds);

#endif
