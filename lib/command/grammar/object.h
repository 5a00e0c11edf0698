/*
 * A request as a JSON object, which is what a front end sends and `orders` and `forms` give it:
 *
 *   {"command": "fire", "unit": "Guards", "target": "Ansar", "range": 14, "volley": true}
 *
 * Its keys are those of the pattern's slots, and any other word of the language. Each value is read
 * by its own slot, so no name can be taken for a word, or run on into the next.
 */
#ifndef COMMAND_GRAMMAR_OBJECT_H
#define COMMAND_GRAMMAR_OBJECT_H

#include "command/grammar/scribe.h"

bool is_object(const char *line);

/* Reads it into the call's request. The line that it stands for is left in `written`. */
bool read_object(struct call *call, const char *line);

/* Appends the line that stands for one of ours. */
void write_object(const struct scribe *scribe, const struct command *command, json_t *object,
                  struct buffer *out);
/* The same with no pattern: each key as a word, with its value. */
void write_manner(const struct scribe *scribe, const struct command *command, json_t *object,
                  struct buffer *out);

#endif
