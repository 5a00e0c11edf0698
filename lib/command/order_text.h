/* An order as the command that would give it. */
#ifndef COMMAND_ORDER_TEXT_H
#define COMMAND_ORDER_TEXT_H

#include "command/command.h"

struct scribe {
    const assegai_context *context;
    const struct game *game;
    bool quotes; /* some name has a space, so that a shorter one might run on into it */
    bool ranges; /* an order's range is its own, and not one that is still to be given */
};

struct scribe scribe_for(const assegai_context *context, const struct game *game, bool ranges);

/* In quotes, if it could be taken for anything else. */
struct phrase name_text(const struct scribe *scribe, const char *name);

const struct command *command_giving(const struct scribe *scribe, const struct order *order);

/* Appends it. */
void write_order(const struct scribe *scribe, const struct order *order, struct buffer *out);
/* Only the words that tell it from others of its kind between the same units, such as "volley". */
struct phrase manner_of(const struct scribe *scribe, const struct order *order);

#endif
