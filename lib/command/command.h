/* A row of the command table, from which reading, completion, help, `orders` and `odds` follow. */
#ifndef COMMAND_COMMAND_H
#define COMMAND_COMMAND_H

#include "command/call.h"

enum command_flag {
    /* What its line may have, besides its pattern: */
    ROLLS = BIT(0),     /* `dice`, at the end */
    VIEWS = BIT(1),     /* --csv or --svg, at the end */
    SWEEPS = BIT(2),    /* clauses that begin with `by` or `show` */
    FREE_TEXT = BIT(3), /* text in which quotes and # mean nothing */
    REPEATS = BIT(4),   /* one slot or keyword, more than once */

    /* What it does to the command after it: */
    FORCES = BIT(5),
    PREVIEWS = BIT(6),

    /* What its reply has: */
    IN_BATTLE = BIT(7), /* what is next */
    OWN_REPLY = BIT(8), /* no list of its units */

    /* What it is: */
    OWN_PLACES = BIT(9), /* it sets out a whole battle, whose places are not settled or listed */
    SETS_UP = BIT(10),   /* a scenario may have it */
    MOVES_ON = BIT(11),  /* with no unit named, it depends on how far the turn or history has got */
    UNDOES = BIT(12),
    REDOES = BIT(13),

    /* Who may give it. With none of these, it is the umpire's alone. */
    ASKS = BIT(14),      /* it is a question, which anyone may ask of the battle as he knows it */
    LISTS = BIT(15),     /* it is one if it has no words */
    LISTS_ONE = BIT(16), /* or if it only names what to list */
    PLAYS = BIT(17)      /* a player may give it, and its handler keeps him to his own side */
};

struct order_field;
struct attempt;
/* Adds to the reply what is particular to an order that has been carried out. */
typedef void tell_fn(struct call *call, const struct attempt *attempt);

struct command {
    const char *name;
    const char *short_forms; /* with spaces between */
    const char *group;
    handler_fn *run;
    unsigned flags, uses;
    const char *pattern; /* see grammar/pattern.h */
    const char *about, *examples;

    /* If it gives an order, or has odds: */
    enum order_kind order;
    enum action_kind action;
    const struct order_field *fields; /* where its values go in the order, or NULL */
    unsigned situations;              /* that go without saying */
    handler_fn *prepare;              /* does what `fields` cannot, or is NULL */
    tell_fn *tell;
    unsigned outcomes; /* that `odds` gives */
    const char *note;  /* beside it in `options`, or NULL */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared */
#define EACH_COMMAND(context, each) \
    for (const struct command *each = (context)->commands; each->name; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* By name, short form or the only prefix. With no `reader` it fails quietly. */
const struct command *find_command(const assegai_context *context, const struct token *token,
                                   const struct reader *reader);
/* By its name or a short form, or NULL. */
const struct command *command_named(const assegai_context *context, const char *name);
/* The one that gives such an order. */
const struct command *command_for(const assegai_context *context, const struct order *order);
/* The first of its examples that begins with its name. */
struct phrase example_of(const struct command *command);

static inline bool is_prefix(const struct command *command)
{
    return command->flags & (FORCES | PREVIEWS);
}

/* Whether the call only asks about its request's action. */
static inline bool is_what_if(const struct call *call)
{
    return call->command && call->command->flags & SWEEPS;
}

/* Whether `odds` or `balance` can ask about an action. */
static inline bool has_odds_for(const struct command *action, const struct command *asker)
{
    return (action->order || action->action) && action->outcomes &&
           !(asker->outcomes & ~action->outcomes);
}

/* Whether a list with spaces between has this word. */
bool is_listed(const char *key, const char *list);

#endif
