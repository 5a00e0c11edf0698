/* One run of an order that may have to wait: the answers that it has, and the one that it lacks. */
#ifndef COMMAND_ASKING_ASKS_H
#define COMMAND_ASKING_ASKS_H

#include "command/command.h"

#define MOST_THROWN 200 /* dice in one question */

enum wanted { WANTS_NOTHING, WANTS_DICE, WANTS_STAND, WANTS_REACTION };

/* The values of a choice. A unit that reacts is its id plus DECLINES. */
enum { DECLINES = 1, WITHDRAWS };

struct question {
    enum wanted wanted;
    int side, unit; /* who is asked, and of which unit if any */
    char player[NAME_SIZE];
    struct phrase purpose, title;
    int count;             /* of dice, or of units that might react */
    int item[MOST_THROWN]; /* their faces, or their ids */
    int key[MOST_THROWN];  /* for each die's answer; a choice has the first, */
    int range_key;         /* and this for a range that the table does not measure, or 0 */
    int steps, print;      /* how far the order had got */
};

struct asks {
    struct keeper keeper;
    struct call *call; /* the innermost that is running */
    struct sides delegated;
    struct answer *answer;
    bool *used;
    int answers, room, unused; /* all before the last are used */
    struct question question;
    struct question deferred; /* until the charge sets off */
    const char *purpose;      /* of the first die that is wanted */
    int together;             /* dice that are still to come in its throw */
    bool is_bad_answer;       /* the order failed because of the latest */
    bool no_memory;
};

/* With the answers of a waiting order, if one is given. NULL if there is no memory. */
struct asks *asks_new(struct call *call, const struct waiting *waiting);
void asks_free(struct asks *asks);

int answer_key(const char *owner, const char *purpose, int faces);
void add_answer(struct asks *asks, struct answer answer);
/* The next with that key, which is then used; or NULL. */
const struct answer *take_answer(struct asks *asks, int key);

/* Whether a unit's own side is asked. */
bool is_asked(const struct asks *asks, const struct unit *unit);
/* A question for the unit's player, which has yet to be put. */
struct question question_for(const struct unit *unit, enum wanted wanted);
/* The order stops here. Always false. */
bool put_question(struct asks *asks, const struct question *question);

#endif
