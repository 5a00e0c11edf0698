/* Scripts in which several people take their seats at one battle. */
#ifndef TESTS_SEAT_SCRIPTS_H
#define TESTS_SEAT_SCRIPTS_H

#include "support.h"

/* A side's name, with a person's after a slash; or "umpire", "spectator" or "solo". */
void sit(assegai_context *context, const char *who);
/* The JSON of a reply, which is freed, or else of the error. */
char *json_of(assegai_result *result, const assegai_error *error);
/* Whatever is secret in a script has a name that begins with zq. */
bool has_tell_tale(const char *text);

/*
 * A line is `@WHO` to take a seat, or a command, with `?` before it to inspect it. After `=>` comes
 * text that its JSON must have, and after `=/>` text that it must not. `!` marks one that must
 * fail, and `!!` one that the seat must refuse.
 */
void play(assegai_context *context, const char *script);

#endif
