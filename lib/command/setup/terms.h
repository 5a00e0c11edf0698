/* The terms of a battle: how it is won, and who comes later. */
#ifndef COMMAND_SETUP_TERMS_H
#define COMMAND_SETUP_TERMS_H

#include "command/command.h"

/* terms.c */
handler_fn do_victory, do_points, do_escape;
/* New terms reopen a battle that is over, to be judged again. */
void keep_terms(struct call *call, const struct victory *victory);
/* Points decide nothing until there is a last turn, or a number of them that wins. */
void note_no_end(struct call *call);
/* Each is true with the error: the request names no objective; or a player has given it. */
bool is_unknown_objective(struct call *call);
bool is_for_umpire(struct call *call);
/* Before a unit is given a new name: the points that are at stake on it follow. */
void rename_stakes(struct call *call, const struct unit *unit, const char *name);

/* objectives.c, reserves.c */
handler_fn do_objective, do_reserve;

/* terms_write.c: the lines of a scenario for its objectives, points and ways out. */
void write_stakes(const struct call *call, struct buffer *out);

#endif
