/* A context, and one command on its way through it. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "base/record.h"
#include "command/known_files.h"
#include "command/scene.h"
#include "game/turn.h"
#include "odds/odds.h"

struct script;

struct assegai_context {
    struct battle *battle;
    struct journal *journal; /* or NULL */
    struct known_files known;
    bool unsaved, guards_unsaved, files_barred, asking;
    struct script *script; /* the innermost that is running, or NULL */
    assegai_die_fn *on_die;
    assegai_progress_fn *on_progress;
    assegai_reply_fn *on_reply;
    void *die_data, *progress_data, *reply_data;
};

/* Whether leaving now would lose anything. */
bool has_unsaved_battle(const assegai_context *context);

struct call {
    assegai_context *context;
    struct battle *battle;
    const struct command *command;
    const char *line;
    struct reader words;  /* after the command's own */
    const void *argument; /* for a handler that is called without words */
    assegai_error *error;
    struct play play;
    struct source source;
    struct steps steps;
    int steps_shown; /* to whoever is asked for dice */
    int *typed;
    struct buffer path; /* one that began with ~/, written out */
    struct scene scene;
    assegai_result *result;
    json_t *root;
    bool trial_run; /* nothing is kept */
    bool noted;     /* it is a change even with no edits and no dice */
    int old_cursor; /* before an undo or redo */
};

typedef bool handler_fn(struct call *call);

/* Runs a handler as one command: all of it happens, on disk too, or none of it does. */
assegai_result *run_handler(assegai_context *context, const char *line, handler_fn *handler,
                            const void *argument, assegai_error *error);

/* Runs a line with its steps off, and takes it back. With no `ask`, the dice are the next that
 * the battle would roll. */
assegai_result *try_line(assegai_context *context, const char *line, ask_fn *ask, void *data,
                         assegai_error *error);

/* The lines of a reply: what was done, how it came out, and what else to know. */
void set_title(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);
void add_summary(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);
void add_notice(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A summary that says what a unit now is. */
void announce_unit(struct call *call, const struct unit *unit);

/* The steps from one on, as the list "steps". */
void put_steps(assegai_result *record, const struct steps *steps, int from);

ask_fn ask_player;
struct work fresh_work(const struct call *call);

/* The name of the innermost script that is running, or NULL. */
const char *running_script(const assegai_context *context);

#endif
