/* A shelf is all the periods, or all the scenarios. Some are the player's own, some are built in,
 * and any file may be one. */
#ifndef COMMAND_SETUP_SHELF_H
#define COMMAND_SETUP_SHELF_H

#include "command/call.h"
#include "period/built_in.h"

struct shelf {
    const char *noun; /* which is its command too; with an s, its folder and the key of its list */
    const char *extension;
    const struct built_in *built_in;
    bool stays_in_use; /* the rulebook lists those that have been read */
};

/* A script that is being sought, and is then open. Its first three fields are given. */
struct found {
    const struct shelf *shelf;
    struct call *call;
    const struct found *outer; /* that names it, or NULL */
    struct buffer path;
    FILE *stream;
    const struct built_in *built_in; /* or NULL */
};

/* An entry named after the last part of a path, less its extension. */
struct entry entry_named_for(const char *path);
/* Or NULL. */
const struct built_in *built_in_named(const struct shelf *shelf, const char *name);

/* The name is sought among the player's own, then ours, and then as a file. It is to be closed
 * either way. */
bool open_found(struct found *found, const struct token *name);
void close_found(struct found *found);
/* Says which was read, if what was typed leaves that in doubt. */
void tell_where_found(const struct found *found, const char *typed);

/* The command alone, and with `copy NAME FILE`. */
bool list_shelf(struct call *call, const struct shelf *shelf);
bool copy_from_shelf(struct call *call, const struct shelf *shelf, const struct token *name);

/* Visits the paths of the player's own, and then of ours even if his cannot be read. */
bool each_on_shelf(const assegai_context *context, const struct shelf *shelf, path_fn *visit,
                   void *data, assegai_error *error);

#endif
