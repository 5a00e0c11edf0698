/* The units and words of one command, read, mustered as working copies, and made into an order. */
#ifndef COMMAND_REQUEST_H
#define COMMAND_REQUEST_H

#include "command/naming.h"
#include "game/order.h"
#include "rules/action.h"
#include "rules/formation.h"
#include "words/description.h"

struct command;

struct party {
    const struct unit *named;      /* as it was named, or NULL for a unit in words */
    bool spoken;                   /* it has had a word */
    const struct token *like_name; /* a word of it that may have been meant for a unit's name */
    struct description description;
};

struct request {
    const struct command *command; /* which is not the call's own in a "what if" */
    enum action_kind kind;
    unsigned uses;
    struct party party[MAX_PARTIES]; /* the actors, the target, and a third unit that reacts */
    int actors, parties;
    struct options options;
    struct roll roll;
    unsigned counts_to_come; /* the parties whose figures a sweep will count or arm */
    unsigned chosen;         /* the guns of a named machine that its words pick out */
    struct order order;
    struct unit_room whole; /* for an order that makes a formation */
    char name[NAME_SIZE];   /* for one that needs a new name */
    struct body *body;
    struct unit_room *before; /* each as the command's words made it, and then as many to spare */
    struct action action;     /* if it has a kind */
};

/* More words for one party, laid over its own: a cell of a sweep. */
struct overlay {
    int party;
    struct description description;
};

/* One unit and its words, or two with `joint` between them. With `named`, each begins with a name.
 */
bool read_request(struct call *call, unsigned uses, const char *joint, bool named);

/* The same as its command's row says. */
bool read_parties(struct call *call);
/* Whether the next unit may be one in words, as it may in a "what if" about any order. */
bool may_be_described(const struct call *call);

/* Makes the working copies and the order. It may be called again, to start afresh. */
bool muster_request(struct call *call, const struct options *options, struct overlay *overlay,
                    int overlays);

void make_order(struct request *request, const struct options *options);

void request_free(struct request *request);
/* Frees it, and leaves it as it began. */
void request_clear(struct request *request);

static inline const struct unit *unit_before(const struct request *request, int party)
{
    return &request->before[party].unit;
}

static inline struct unit *unit_in(const struct request *request, int party)
{
    return &request->body[party].unit;
}

#endif
