/* Notices of words that are accepted but do not do what they seem to. */
#ifndef COMMAND_IDLE_WORDS_H
#define COMMAND_IDLE_WORDS_H

#include "command/call.h"

/* After a command that has succeeded. */
void note_idle_words(struct call *call);

/* For `unit`, `set` and `join`. */
void note_no_side(struct call *call, const struct unit *unit, bool is_new);
void note_cut_name(struct call *call, const struct unit *unit);
void note_joined_words(struct call *call, const struct description *words);

/* Whether a party has anything to fire, once it is assembled. */
bool party_shoots(const struct call *call, int party);

#endif
