/* Finds the units and sides that a line names, with or without quotes. */
#ifndef COMMAND_NAMING_H
#define COMMAND_NAMING_H

#include "game/forces.h"
#include "history/battle.h"
#include "words/guess.h"

struct call;

/* Cuts a line into tokens, each of which knows the battle's names that begin there. */
bool tokenize_in(const struct battle *battle, const char *line, assegai_result *reply,
                 struct tokens *tokens, assegai_error *error);

/* How many of the next words are a whole name of that kind. */
int spelt(const struct reader *words, enum bearer bearer);

/* The unit that the next words name, or NULL with an error. The longest whole name wins; failing
 * that, the only one that begins so. */
const struct unit *take_unit(struct call *call);

/* The same where a word might stand instead: if no name begins so it gives NULL, takes nothing and
 * leaves the nearest names in `guess`, which was started on the next token. */
bool seek_unit(struct call *call, struct guess *guess, const struct unit **unit);

/* The side that the next words name, as the battle spells it; or NULL with an error. */
const char *take_side(struct call *call);

/* Whether the next words are the whole name of a side. A unit's name wins unless it is shorter. */
bool is_side_next(const struct reader *words);

/* Where a name of several words begins that the line breaks off, if that is before `last`, the
 * start of its last word; or else `last`. */
size_t unfinished_name(const struct battle *battle, const char *line, size_t last);

/* A notice of every abbreviation that the reply lists. */
void show_completions(struct call *call);

#endif
