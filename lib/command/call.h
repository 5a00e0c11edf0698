/* A context, and one command on its way through it. */
#ifndef COMMAND_CALL_H
#define COMMAND_CALL_H

#include "base/offer.h"
#include "command/events.h"
#include "command/known_files.h"
#include "command/request.h"
#include "game/turn.h"
#include "history/known_battle.h"
#include "host/journal.h"
#include "odds/odds.h"

struct asks;
struct call;
struct command;
struct script;

typedef bool handler_fn(struct call *call);

/* What `auto` has asked the computer to play, and at which skill or 0. */
struct auto_task {
    enum span { NO_SPAN, THE_GO, THE_TURN, THE_BATTLE } span;
    int skill;
    bool shows_all; /* it was forced, so a solo player is told of every order */
};

/* The last what-if that was typed, for `but` and `roll it`. */
struct what_if {
    struct phrase line, action; /* in the plain form; the second is "" unless it can be rolled */
    bool is_latest;             /* no other command has run since */
    int seat;
    char person[NAME_SIZE];
    int figures;
    struct headline {
        char outcome[24], value[24]; /* the value is "" for a mean */
        double number;
    } figure[16];
};

struct assegai_context {
    struct battle *battle;
    struct journal *journal; /* or NULL */
    /* Its rulebook is the one that the program began with. NULL stands for the colonial period's.
     */
    struct battle *house_rules;
    bool has_begun; /* so those are settled */
    struct known_files known;
    char *data_folder; /* for the player's periods and scenarios, ending in a slash; or NULL */
    const struct command *commands;
    handler_fn *run_line; /* given, like the commands, so that a handler may run a line */
    bool unsaved, guards_unsaved, files_allowed, asking, brief;
    bool computer_may_go;   /* the command in hand may have handed the go to the computer */
    int seat;               /* a side, NO_SIDE for the umpire, or ONLOOKER */
    bool solo;              /* the umpire sees as the one side that the computer does not play */
    char person[NAME_SIZE]; /* who has the seat, if that is known */
    struct auto_task task;
    struct what_if what_if;
    struct phrase said_next; /* the "next" of the last reply that had one */
    const char *script_name; /* of the innermost script, or NULL */
    struct script *script;   /* the innermost that is running, or NULL */
    assegai_die_fn *on_die;
    assegai_progress_fn *on_progress;
    assegai_reply_fn *on_reply;
    assegai_confirm_fn *on_confirm;
    void *die_data, *progress_data, *reply_data, *confirm_data;
};

/* Whether leaving now would lose anything. */
static inline bool has_unsaved_battle(const assegai_context *context)
{
    return context->unsaved && context->battle->game.last_id &&
           !(context->journal && journal_intact(context->journal));
}

static inline bool are_files_barred(const assegai_context *context)
{
    return !context->files_allowed || context->seat;
}

/* What a public function hands to a handler in place of words. */
struct given {
    const char *path, *text;
    size_t size;
    void *data;
};

struct call {
    assegai_context *context;
    struct battle *battle; /* the context's, or `known` under run_as_known */
    struct battle *known;  /* the viewer's copy, or NULL until it is needed */
    struct game *game;     /* the battle's */
    const struct command *command;
    const char *line;
    struct request request;

    /* For reading it: */
    const char *text;     /* the line, or the part of it that is in hand */
    struct reader words;  /* of that text, that are still to be read */
    struct tokens *texts; /* the tokens of each text that has been read */
    int text_count, text_room;
    json_t *object;        /* that the line was, or NULL */
    struct buffer written; /* the line that stands for that object */
    struct buffer plain;   /* the plain form of a line that was in other words, or empty */
    struct buffer offer;   /* for its error, if it fails: see base/offer.h */
    bool follows_up;       /* it goes on from the last what-if */
    struct buffer piece;   /* the latest part of that line */

    struct given given;
    assegai_error *error; /* never NULL, and the caller sees it only if the command fails */
    struct play play;
    struct source source;
    struct steps steps;
    int steps_shown; /* to whoever is asked for dice */
    int *typed;
    struct buffer path; /* a path that began with ~/, written out */
    assegai_result *result;
    json_t *root;
    enum assegai_format view; /* that the line ends by asking for */
    const char *view_file;    /* to write it to, or NULL */
    int seat;                 /* the context's, or NO_SIDE for the computer's orders */
    int viewer;               /* as viewer_in gives it */
    struct subjects subjects; /* the units that the line names or is about */
    int dice_at;              /* where typed dice begin in the line, or 0 */
    bool states_doctrine;     /* so that the line is its side's secret */
    bool is_public;           /* its words name no unit, and all hear them whatever it changes */
    bool by_computer, is_as_known;
    int side;                        /* whose go it was when the command began */
    bool repeats_next;               /* what is due is shown even if it has not changed */
    bool noted;                      /* it is a change even with no edits and no dice */
    bool previews;                   /* it is only tried on a copy, as far as its first die */
    bool is_part;                    /* of another command, which may yet fail */
    bool is_inside;                  /* another command, whose dice and steps it shares */
    bool names_no_unit;              /* it is about people, whichever units it marks */
    struct asks *asks;               /* if its order may have to wait, or else NULL */
    int print[MAX_WAITING];          /* a digest of each waiting order as it stood before, or 0 */
    struct buffer resumed;           /* the line of the order that it carries on */
    const struct command *logged_as; /* that order's, or NULL */
    int old_cursor;                  /* before an undo or redo */
};

/* Whose knowledge a context's replies are to keep to, as its battle now stands. */
int viewer_in(const assegai_context *context);

/* Who is to read the reply. A solo player's `force` shows him all. */
static inline int viewer_of(const struct call *call)
{
    return call->play.forced && !call->by_computer ? call->context->seat : call->viewer;
}

struct call *begin_call(assegai_context *context, const char *line, assegai_error *error);
/* Returns the reply, or frees it if the command failed. */
assegai_result *end_call(struct call *call, bool good);

/* Runs a handler as one command: all of it happens, on disk too, or none of it does. */
assegai_result *run_handler(assegai_context *context, const char *line, handler_fn *handler,
                            struct given given, assegai_error *error);

/* Runs one as a part of the command in hand, which keeps its edits or drops them with its own. The
 * part has a reply of its own, for the caller to free. */
assegai_result *run_within(struct call *outer, const char *line, handler_fn *handler);

void set_title(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Why an order would be refused: "reason", "key", "facts", "rule" and "overrulable". */
void put_refusal(assegai_result *record, json_t *to, const assegai_error *fault, bool overrulable);

/* A summary that says what a unit now is. */
void announce_unit(struct call *call, const struct unit *unit);

/* The steps from one on, as the list "steps". */
void put_steps(assegai_result *record, const struct call *call, int from);

/* Whose die it is: a unit's, a side's alone, or nobody's. */
struct roller {
    int side;
    const struct unit *unit;
};
struct roller roller_of(const struct call *call, const char *owner);

ask_fn ask_player;
owns_fn is_seats_die;
/* Asks the player yes or no, unless the command is forced or comes from a script. */
bool confirm(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);
struct work fresh_work(const struct call *call);

#endif
