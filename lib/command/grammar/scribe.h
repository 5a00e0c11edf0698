/* Writing the battle's names so that a line reads back as it was meant. */
#ifndef COMMAND_GRAMMAR_SCRIBE_H
#define COMMAND_GRAMMAR_SCRIBE_H

#include "command/command.h"

struct scribe {
    const assegai_context *context;
    const struct game *game;
    bool spaces; /* some name has a space, so that a shorter one might run on into it */
    bool ranges; /* an order's range is its own, and not one that is still to be given */
};

struct scribe scribe_for(const assegai_context *context, const struct game *game, bool ranges);

/* In quotes, if it could be taken for anything else in that command. */
struct phrase name_in(const struct scribe *scribe, const struct command *command, const char *name);
/* The same in any command. */
struct phrase name_text(const struct scribe *scribe, const char *name);

#endif
