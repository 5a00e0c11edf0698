/*
 * libassegai resolves Full Metal Assegai, a colonial wargame. See libassegai(3).
 * SPDX-License-Identifier: MIT
 *
 * These hold for every function:
 *  - Text is UTF-8. The library copies whatever it keeps.
 *  - A function that takes an assegai_error returns NULL or -1 on failure, fills the error in
 *    (it may be NULL) and changes nothing.
 *  - There is no global state. One thread at a time may use a context.
 */
#ifndef ASSEGAI_ASSEGAI_H
#define ASSEGAI_ASSEGAI_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ASSEGAI_VERSION "1.2.0"

/* The longest command line, in bytes. */
#define ASSEGAI_MAX_LINE 65536

typedef struct assegai_context assegai_context;
typedef struct assegai_unit assegai_unit;
typedef struct assegai_result assegai_result;
typedef struct assegai_question assegai_question;

/* Later releases may add codes: treat an unknown one as a failure. */
enum assegai_code {
    ASSEGAI_OK,
    ASSEGAI_ERROR_INPUT,    /* the words or arguments make no sense */
    ASSEGAI_ERROR_REFUSED,  /* the rules of the game forbid it */
    ASSEGAI_ERROR_LIMIT,    /* beyond a stated limit */
    ASSEGAI_ERROR_FILE,     /* a file cannot be read or written */
    ASSEGAI_ERROR_DAMAGED,  /* not a battle, a damaged one, or one in a newer format */
    ASSEGAI_ERROR_LOCKED,   /* another context keeps that battle file */
    ASSEGAI_ERROR_MEMORY,   /* out of memory */
    ASSEGAI_ERROR_CANCELLED /* a callback said to stop */
};

/* The caller owns this. Its layout will never change. Copy it whole: the bytes after the end of its
 * sentence hold its key, its facts, the rule behind a refusal and any suggestions.
 * assegai_result_from_error reads them. */
typedef struct assegai_error {
    int code;       /* an enum assegai_code */
    int line;       /* in a script, roster or battle file, from 1; otherwise 0 */
    int column;     /* the byte in a command or the cell in a roster's row, from 1; otherwise 0 */
    char text[500]; /* a sentence for a player, free of control characters */
} assegai_error;

/* Contexts: assegai_new(3) */

/* The version of the library that is running, as a static string. */
const char *assegai_version(void);

/* The default rules, an empty battle and dice seeded by the system. The caller frees it. */
assegai_context *assegai_new(assegai_error *error);

/* Closes the battle file, if there is one. NULL is allowed. */
void assegai_free(assegai_context *context);

/* One seed gives the same dice on every platform. Fails only if a battle file is not written. */
int assegai_seed(assegai_context *context, uint64_t seed, assegai_error *error);

/* Commands that would read or write a file are refused, until this is called with other than 0. */
void assegai_allow_files(assegai_context *context, int allow);

/* The folder of the user's own data, in whose `periods` and `scenarios` folders those commands look
 * first. With NULL there is none, as at first. */
int assegai_data_folder(assegai_context *context, const char *path, assegai_error *error);

/* Unless 0, a command needs `force` to drop an unsaved battle or lose what a file holds. Off at
 * first. */
void assegai_guard_unsaved(assegai_context *context, int guard);

/* Actions: assegai_fire(3). The caller frees each result. `words` may be NULL. */

/* A unit in the words of assegai(6), such as "veteran line 12 breech-rifle" or "guards". It is
 * read afresh, under the rules then in force, by each action. The caller frees it. */
assegai_unit *assegai_unit_new(assegai_context *context, const char *words, assegai_error *error);

/* NULL is allowed. */
void assegai_unit_free(assegai_unit *unit);

/* The faces of a die after a closed shift. Fails for a die that is not on the ladder. */
int assegai_shift(int faces, int steps, assegai_error *error);

assegai_result *assegai_roll(assegai_context *context, const char *words, assegai_error *error);
assegai_result *assegai_fire(assegai_context *context, const assegai_unit *firer,
                             const assegai_unit *target, const char *words, assegai_error *error);
assegai_result *assegai_confidence(assegai_context *context, const assegai_unit *unit,
                                   const char *words, assegai_error *error);
assegai_result *assegai_reaction(assegai_context *context, const assegai_unit *unit,
                                 const char *words, assegai_error *error);
assegai_result *assegai_melee(assegai_context *context, const assegai_unit *attacker,
                              const assegai_unit *defender, const char *words,
                              assegai_error *error);
assegai_result *assegai_charge(assegai_context *context, const assegai_unit *attacker,
                               const assegai_unit *defender, const char *words,
                               assegai_error *error);

/* Odds: assegai_odds_fire(3). As the actions, but they use no dice and change nothing. */

assegai_result *assegai_odds_roll(assegai_context *context, const char *words,
                                  assegai_error *error);
assegai_result *assegai_odds_fire(assegai_context *context, const assegai_unit *firer,
                                  const assegai_unit *target, const char *words,
                                  assegai_error *error);
assegai_result *assegai_odds_confidence(assegai_context *context, const assegai_unit *unit,
                                        const char *words, assegai_error *error);
assegai_result *assegai_odds_reaction(assegai_context *context, const assegai_unit *unit,
                                      const char *words, assegai_error *error);
assegai_result *assegai_odds_melee(assegai_context *context, const assegai_unit *attacker,
                                   const assegai_unit *defender, const char *words,
                                   assegai_error *error);
assegai_result *assegai_odds_charge(assegai_context *context, const assegai_unit *attacker,
                                    const assegai_unit *defender, const char *words,
                                    assegai_error *error);

/* The command language: assegai_run(3) */

/* Runs one line, which is words or a request as a JSON object. The caller frees the result. */
assegai_result *assegai_run(assegai_context *context, const char *line, assegai_error *error);

#define ASSEGAI_KEEP_GOING 1u /* give a failed line to the reply callback, and go on */

/* Runs each line, and gives each reply to the reply callback. Lines that ran before a failure
 * stay done. Errors begin with `name` and the line, unless `name` is NULL. */
int assegai_run_stream(assegai_context *context, FILE *stream, const char *name, unsigned flags,
                       assegai_error *error);

/* As the command `roster`, from the bytes of a CSV file; files need not be allowed. The caller
 * frees the result. */
assegai_result *assegai_roster_load_text(assegai_context *context, const char *text, size_t size,
                                         assegai_error *error);

/* The words that could finish `line`, under the key "words", and under "start" the offset at
 * which they go. The caller frees the result. */
assegai_result *assegai_complete(assegai_context *context, const char *line, assegai_error *error);

/* Seats: assegai_take_seat(3) */

enum assegai_role { ASSEGAI_UMPIRE, ASSEGAI_PLAYER, ASSEGAI_SPECTATOR, ASSEGAI_SOLO };

/* Later commands, dice questions and completions are for this seat, until another is taken. A
 * context starts as the umpire. `side` is needed for ASSEGAI_PLAYER alone; `player`, a person's
 * name, may be NULL. ASSEGAI_SOLO is an umpire who sees as the one side that the computer does not
 * play, if there is just one. It is cheap enough to call before every request. */
int assegai_take_seat(assegai_context *context, enum assegai_role role, const char *side,
                      const char *player, assegai_error *error);

/* What a line would do, for this seat, without doing it: "question" is true if it can change
 * nothing, and "units" names those that it involves. Fails as the command would for an unknown or
 * forbidden command. The caller frees the result. */
assegai_result *assegai_inspect(assegai_context *context, const char *line, assegai_error *error);

/* Callbacks: assegai_on_die(3). NULL removes one. A callback must not use the context. */

#define ASSEGAI_ROLL_FOR_ME 0
#define ASSEGAI_CANCEL (-1)

/* Returns what the die shows, ASSEGAI_ROLL_FOR_ME or ASSEGAI_CANCEL. */
typedef int assegai_die_fn(void *data, assegai_question *question);

/* Returns 0 to go on, or ASSEGAI_CANCEL. `done` runs from 0 to 1. */
typedef int assegai_progress_fn(void *data, double done);

/* One of `result` and `error` is NULL; the other is lent. Returns 0, or ASSEGAI_CANCEL. */
typedef int assegai_reply_fn(void *data, const assegai_result *result, const assegai_error *error);

/* `question` is a lent sentence for a player. Returns 0 to go on, or ASSEGAI_CANCEL. */
typedef int assegai_confirm_fn(void *data, const char *question);

/* Called for each die that was not typed. `dice auto` suspends it, and `dice ask` resumes it. */
void assegai_on_die(assegai_context *context, assegai_die_fn *callback, void *data);

/* Called now and then during long work. */
void assegai_on_progress(assegai_context *context, assegai_progress_fn *callback, void *data);

/* Called for each line of a stream or script. */
void assegai_on_reply(assegai_context *context, assegai_reply_fn *callback, void *data);

/* Called before a command that is allowed but looks like a slip, unless it is forced or in a named
 * script. Without a callback, the command goes on. */
void assegai_on_confirm(assegai_context *context, assegai_confirm_fn *callback, void *data);

/* A question is a result, lent for the call, with the keys "faces", "purpose", "step", "unseen"
 * and the "steps" so far, and any "owner", "side" and "player". NULL if memory runs out. */
const assegai_result *assegai_question_result(assegai_question *question);

/* The faces of the die that is wanted. */
int assegai_question_faces(const assegai_question *question);

/* Battles: assegai_battle_open(3) */

/* Keeps every later command in the file, which is locked until the context is freed. A battle
 * that is there replaces the context's; otherwise the context's is written there. The caller
 * frees the result. */
assegai_result *assegai_battle_open(assegai_context *context, const char *path,
                                    assegai_error *error);

/* As the commands `load` and `save`. The caller frees the result. */
assegai_result *assegai_battle_load(assegai_context *context, const char *path,
                                    assegai_error *error);
assegai_result *assegai_battle_save(assegai_context *context, const char *path,
                                    assegai_error *error);

/* The same, from and to the text of a battle file. The caller gives that text to free(3). */
assegai_result *assegai_battle_load_text(assegai_context *context, const char *text, size_t size,
                                         assegai_error *error);
char *assegai_battle_save_text(const assegai_context *context, assegai_error *error);

/* The keys "unsaved", "turn" and "prompt". The caller frees the result. */
assegai_result *assegai_battle_status(const assegai_context *context, assegai_error *error);

/* Results: assegai_result_int(3). A key is a path with dots, such as "odds.hits.3" or
 * "units.0.name". A result outlives its context, and owns the strings that it returns. */

/* `missing` if the key is absent or of another type. False is 0 and true is 1. */
int64_t assegai_result_int(const assegai_result *result, const char *key, int64_t missing);
double assegai_result_number(const assegai_result *result, const char *key, double missing);

/* NULL if the key is absent or not a string. */
const char *assegai_result_string(const assegai_result *result, const char *key);

/* How many members a list or object has; otherwise 0. The key "" is the whole result. */
size_t assegai_result_count(const assegai_result *result, const char *key);

/* The name of an object's member, or NULL past the last. */
const char *assegai_result_key(const assegai_result *result, const char *key, size_t index);

enum assegai_format { ASSEGAI_TEXT, ASSEGAI_JSON, ASSEGAI_CSV, ASSEGAI_SVG, ASSEGAI_HTML };

#define ASSEGAI_UTF8 1u   /* text may draw bars with block characters */
#define ASSEGAI_COLOUR 2u /* text may use a terminal's colour codes */
/* Text is so many columns wide, from 40 to 1,000, and not 80. */
#define ASSEGAI_COLUMNS(n) ((unsigned)(n) << 16)

/* The caller gives the text to free(3). Fails if the result has no such view. */
char *assegai_result_render(const assegai_result *result, enum assegai_format format,
                            unsigned flags, assegai_error *error);

/* An error as a result, with the keys "error", "code", "key" and "facts", and any "rule", "line",
 * "column" and "suggestions". The caller frees it. */
assegai_result *assegai_result_from_error(const assegai_error *failure, assegai_error *error);

/* NULL is allowed. */
void assegai_result_free(assegai_result *result);

#ifdef __cplusplus
}
#endif

#endif
