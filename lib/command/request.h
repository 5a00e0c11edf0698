/* A command as typed values. A line, a JSON object, a C call and the computer all make one, and
 * after that nothing looks at words. */
#ifndef COMMAND_REQUEST_H
#define COMMAND_REQUEST_H

#include "command/naming.h"
#include "game/game.h"
#include "game/order.h"
#include "rules/action.h"
#include "rules/formation.h"
#include "words/description.h"

struct command;
struct slot;

/* A slot that has been filled, or a keyword that was said. */
struct value {
    char key[16];            /* the slot's, or the keyword itself */
    const struct slot *slot; /* or NULL */
    int number;              /* a count, distance, facing, choice or side */
    int unit;                /* an id, or 0 */
    struct point point;
    uint64_t seed;
    const char *text;    /* a name, a file or free text; for a definition, all of its line */
    struct reader words; /* that it was read from, for the place of an error */
};

/* A unit that acts or is acted on: by name, in words, or both. */
struct party {
    int id;                        /* or 0 for a unit in words */
    const struct unit *named;      /* the unit of that id in the call's game, or NULL */
    bool spoken;                   /* some word describes it */
    const struct token *like_name; /* a word of it that may have been meant for a unit's name */
    struct description description;
};

struct request {
    const struct command *command; /* which is not the call's own in a "what if" */
    enum action_kind kind;
    unsigned uses;
    struct value *value; /* in the order in which they came */
    int values, value_room;
    struct party party[MAX_PARTIES]; /* the actors, the target, and a third unit that reacts */
    int actors, parties;
    bool for_each;  /* it is to be run for each value of "unit", or else for all of this side: */
    int whole_side; /* or NO_SIDE */
    struct options options;
    struct roll roll;
    char name[NAME_SIZE];  /* for a new unit, formation or area */
    struct reader clauses; /* from the first `by` or `show` */
    struct reader typed;   /* the action's words, for a title */
    bool is_order;         /* its order was given ready made */

    /* While it is read: */
    const char *at;           /* in its command's pattern */
    struct party *describing; /* to which a unit's words go */
    bool is_new;              /* that party is no unit yet, and so takes no name */
    int reactor;              /* a third unit's id, or 0 */
    bool goes_on;             /* another request follows `and` */

    /* Once it is assembled: */
    unsigned counts_to_come; /* the parties whose figures a sweep will count or arm */
    unsigned chosen;         /* the guns of a named machine that its words pick out */
    struct order order;
    struct unit_room whole; /* for an order that makes a formation */
    struct body *body;
    struct unit_room *before; /* each as the command's words made it, and then as many to spare */
    struct action action;     /* if it has a kind */
};

ASSERT_BITS(unsigned, MAX_PARTIES);
ASSERT_BITS(unsigned, MAX_MACHINE_GUNS);

/* Returns the copy that it keeps, which lasts until the next is added; or NULL. */
struct value *add_value(struct request *request, const struct value *value, assegai_error *error);
/* The first value of that key, or NULL. */
const struct value *said(const struct request *request, const char *key);
int number_said(const struct request *request, const char *key, int otherwise);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_VALUE(request, each)                     \
    for (const struct value *each = (request)->value; \
         each && each < (request)->value + (request)->values; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

bool is_keyed(const struct value *value, const char *key);

static inline void name_party(struct party *party, const struct unit *unit)
{
    party->named = unit;
    party->id = unit ? unit->id : 0;
}

/* Points its parties at their units in another copy of the game. */
void find_parties(struct request *request, const struct game *game);

void request_free(struct request *request);
/* Frees it, and leaves it as it began. */
void request_clear(struct request *request);

/* More words for one party, laid over its own: a cell of a sweep. */
struct overlay {
    int party;
    struct description description;
};

/* assemble.c: makes the order and the working copies. It may be called again, to start
 * afresh. */
bool assemble_request(struct call *call, const struct options *options, struct overlay *overlay,
                      int overlays);

static inline const struct unit *unit_before(const struct request *request, int party)
{
    return &request->before[party].unit;
}

static inline struct unit *unit_in(const struct request *request, int party)
{
    return &request->body[party].unit;
}

#endif
