/* The battle as one seat sees it, and when each unit last changed in its sight. */
#ifndef SERVER_VIEW_H
#define SERVER_VIEW_H

#include "text.h"

struct seen_unit {
    const char *record; /* within the state */
    size_t size;
    long long version; /* at which it last changed */
    json_t *facts;     /* its "name", its "side", and for "keys" that have changed, when they did */
};

struct view {
    struct text *state, *log;    /* the library's replies; NULL if there is no view */
    const char *list, *list_end; /* within the brackets of the state's units */
    struct seen_unit *unit;
    size_t units;
    long long version, first_version;
    long long stirred;  /* the version at which anything in it last changed */
    struct text *whole; /* the event for a newcomer, once one has come */
};

/* It takes a hold of the texts. If either is NULL or memory runs out, there is no view. */
void view_update(struct view *view, struct text *state, struct text *log, long long version);
void view_clear(struct view *view);

/* The `state` event, which is lent; and the `change` event for the last update, which is not. */
struct text *view_whole(struct view *view);
struct text *view_change(const struct view *view);

/* The unit's "name" or "side", or NULL. */
const char *seen_fact(const struct seen_unit *unit, const char *key);
json_t *seen_record(const struct seen_unit *unit);

#endif
