/* An order as the request, or the line, that would give it. */
#ifndef COMMAND_GRAMMAR_ORDER_TEXT_H
#define COMMAND_GRAMMAR_ORDER_TEXT_H

#include "command/grammar/scribe.h"

/* As an object, for the caller to free. NULL if there is no memory. */
json_t *order_object(const struct scribe *scribe, const struct order *order);

/* Appends it as a line. */
void write_order(const struct scribe *scribe, const struct order *order, struct buffer *out);

#endif
