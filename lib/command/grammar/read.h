/* Reads words into the call's request, as its command's pattern says. */
#ifndef COMMAND_GRAMMAR_READ_H
#define COMMAND_GRAMMAR_READ_H

#include "command/grammar/slots.h"

/* Makes it the call's command, with a request that has nothing in it yet. */
void begin_request(struct call *call, const struct command *command);
/* Makes the request one about that action, for `odds` or `balance`. */
bool ask_about(struct call *call, const struct command *action);

/* Makes a text the words to be read. Its tokens last as long as the call, and so must the
 * text of a definition. */
bool take_up(struct call *call, const char *text);

/* Reads the words that are left as the next part of the request, which may be all of it. It stops
 * at an `and` that begins another. */
bool read_part(struct call *call);
/* Reads the next words as that term of the pattern. */
bool read_term(struct call *call, struct term term);
/* False, with the error, if the pattern needs more or the words disagree. */
bool end_request(struct call *call);

/* All of these for a typed line. The request has no command if the line is blank. */
bool read_typed(struct call *call, const char *line);
/* The same, but the request may be unfinished. */
bool read_start(struct call *call, const char *line);
/* The request after `and`, in place of the one before. The first may leave it unfinished. */
bool read_further(struct call *call);
bool read_next_request(struct call *call);

#endif
