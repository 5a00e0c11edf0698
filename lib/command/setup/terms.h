/* The terms of a battle: how it is won, and who comes later. */
#ifndef COMMAND_SETUP_TERMS_H
#define COMMAND_SETUP_TERMS_H

#include "command/command.h"

/* terms.c */
handler_fn do_victory, do_objective, do_points, do_escape;
/* Before a unit is given a new name: the points that are at stake on it follow. */
void rename_stakes(struct call *call, const struct unit *unit, const char *name);

/* reserves.c */
handler_fn do_reserve;

/* terms_write.c: the lines of a scenario for its objectives, points and ways out. */
void write_stakes(const struct call *call, struct buffer *out);

#endif
