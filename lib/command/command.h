/* A row of the command table, which drives dispatch, odds, help and completion. */
#ifndef COMMAND_COMMAND_H
#define COMMAND_COMMAND_H

#include "command/call.h"

enum command_flag {
    ROLLS = BIT(0),     /* it may end in `dice` */
    NAMES = BIT(1),     /* it takes the names of units */
    DESCRIBED = BIT(2), /* or units in words */
    FILES = BIT(3),     /* it takes a file */
    VIEWS = BIT(4),     /* it may end in --csv or --svg */
    IN_BATTLE = BIT(5), /* its reply says what is next */
    SEVERAL = BIT(6),   /* it may name several units, or a side, and is run for each */
    TWICE = BIT(7),     /* it may be given `twice` */
    COSTS = BIT(8),     /* it uses an activation, which a closing `done` ends */
    OWN_REPLY = BIT(9), /* its reply does not go on to list its units */
    NEWER = BIT(10),    /* it leaves a shared prefix to the commands that had it first */
    OWN_PLACES =
        BIT(11), /* it sets out a whole battle, whose places are not to be settled or listed */

    /* With none of these, it is the umpire's alone. */
    ASKS = BIT(12),      /* it is a question, which anyone may ask of the battle as he knows it */
    LISTS = BIT(13),     /* it is one if it has no words */
    LISTS_ONE = BIT(14), /* or if it has no more than one */
    PLAYS = BIT(15)      /* a player may give it, and its handler keeps him to his own side */
};

/* What completion offers besides names, words and keywords. */
enum completes {
    TO_NOTHING_MORE,
    TO_NEW_NAME, /* nothing, until one has been typed */
    TO_ONE_NAME,
    TO_MANY_NAMES,
    TO_SIDES,
    TO_FORMATIONS,
    TO_RULES,
    TO_WEAPONS,
    TO_ABILITIES,
    TO_TERRAINS,
    TO_PACES,
    TO_PERIODS,
    TO_SCENARIOS,
    TO_TOPICS,
    TO_ACTIONS /* whichever have all of this row's outcomes */
};

struct attempt;
/* Adds to the reply what is particular to an order that has been carried out. */
typedef void tell_fn(struct call *call, const struct attempt *attempt);

struct command {
    const char *name;
    const char *short_forms; /* with spaces between */
    const char *group;
    handler_fn *run;
    unsigned flags, uses;
    const char *keywords; /* its own, for completion */
    const char *usage, *about, *examples;
    enum completes completes;

    /* If it gives an order, or has odds: */
    enum order_kind order;
    enum action_kind action;
    const char *joint; /* the word before its second unit */
    handler_fn *read;  /* or NULL if it has only units and their words */
    tell_fn *tell;
    unsigned outcomes; /* that `odds` gives */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_COMMAND(context, each) \
    for (const struct command *each = (context)->commands; each->name; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* By name, short form or the only prefix. With no `reader` it fails quietly. */
const struct command *find_command(const assegai_context *context, const struct token *token,
                                   const struct reader *reader);
/* The first that gives such an order. */
const struct command *command_for(const assegai_context *context, enum order_kind kind);
/* Whether `odds` or `balance` can ask about an action. */
static inline bool has_odds_for(const struct command *action, const struct command *asker)
{
    return action->outcomes && action->completes != TO_ACTIONS &&
           !(asker->outcomes & ~action->outcomes);
}

/* Whether a list with spaces between has this word. */
bool is_listed(const char *key, const char *list);
/* Whether it is part of some command's grammar. */
bool is_keyword(const assegai_context *context, const char *key);

#endif
