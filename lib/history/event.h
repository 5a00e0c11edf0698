/* An event is one sentence about a command: what happened, to which units, and for whose eyes. */
#ifndef HISTORY_EVENT_H
#define HISTORY_EVENT_H

#include "base/wording.h"
#include "game/known.h"

/* An audience is a side, or one of these. The umpire is in every audience. */
#define EVERYONE 0
#define UMPIRE_ALONE (-2)
_Static_assert(UMPIRE_ALONE != ONLOOKER, "no viewer is taken for the umpire");

enum event_kind {
    EVENT_COMMAND, /* the line itself, whose key is the command's name */
    EVENT_REASON,  /* that the computer gave for it */
    EVENT_SUMMARY,
    EVENT_PLAN,  /* of the computer's; one that says more comes after one that says less */
    EVENT_NOTICE /* which is for the reply alone, and is not kept */
};

/* All of an event but its words. With no units, it is about those of its command. */
struct event_heading {
    enum event_kind kind;
    int audience, units;
    const int *unit; /* by id */
};

struct event {
    struct event *next;
    enum event_kind kind;
    int audience, units;
    const char *text;
    const char *marks; /* its key, and where its facts lie in the text, as pack_marks writes them */
    int unit[];
};

/* What a log can tell of one command. */
struct account {
    struct event *command, *first, *last; /* and its reasons and summaries, in order */
    char *dice;                           /* or NULL */
};

/* The ids of some units, each once. */
struct subjects {
    int count, id[MAX_UNITS];
};

/* An id of 0 is passed over. */
void add_subject(struct subjects *subjects, int id);

/* Copies an event into an account. False if there is no memory. */
bool keep_event(struct account *account, struct event_heading heading, const char *text,
                const char *marks);
/* All of them, if `last` is NULL. */
void drop_events_after(struct account *account, struct event *last);
void account_free(struct account *account);

static inline bool is_in_audience(int viewer, int audience)
{
    return !viewer || audience == EVERYONE || audience == viewer;
}

/* Those who are in both. */
static inline int narrower(int audience, int other)
{
    if (audience == EVERYONE || other == EVERYONE)
        return audience == EVERYONE ? other : audience;
    return audience == other ? audience : UMPIRE_ALONE;
}

/* A viewer, or the side of a unit, and nobody else. */
static inline int for_only(int side)
{
    return side > 0 ? side : UMPIRE_ALONE;
}

#endif
