/* A note or a briefing is free text, in which quotes and # mean nothing. */
#ifndef COMMAND_GRAMMAR_FREE_TEXT_H
#define COMMAND_GRAMMAR_FREE_TEXT_H

#include "command/command.h"

#define BLANKS " \t\r\n"
#define OPENING "\u201c" /* the double quotes of a word processor */
#define CLOSING "\u201d"
#define CURL_SIZE (sizeof OPENING - 1)

/* The command that a line begins with, if it takes such text, and that text; or NULL. */
const struct command *free_text_command(const struct call *call, const char *line,
                                        const char **text);

/* Reads the text, and before it a side if the pattern has one. */
bool read_free_text(struct call *call, const char *text);

/* What follows the side, player or `umpire` with which a briefing begins; or all of the text. */
const char *take_its_reader(const struct game *game, const char *text, struct value *reader);

#endif
