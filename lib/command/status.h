/* What is now due or allowed, in words and as keys. */
#ifndef COMMAND_STATUS_H
#define COMMAND_STATUS_H

#include "command/call.h"

/* Whose go or phase it is, short enough for a prompt. Empty before the first turn. */
struct phrase turn_label(const struct game *game);
/* What one unit must do, or may only do; or nothing. */
struct phrase duty_text(const struct game *game, const struct unit *unit);
/* The same as one word, or null. */
json_t *duty_value(const struct game *game, const struct unit *unit);
/* The turn, and the first duty among the units that the draft has touched. */
struct phrase what_is_next(const struct battle *battle);

/* By enum ending_cause. Only a forecast tells of a battle that is not over. */
extern const char *const cause_names[];
/* "The battle ends in turn 4, in victory for british: mahdi broke.", for one that is over. */
struct phrase ending_text(const struct game *game);
/* The same as an event, and one more to tell each side that broke what it lost. */
void tell_of_ending(struct call *call);
/* The keys "over", "winner" and "cause". */
void put_ending(struct call *call, json_t *to);

/* The keys "turn", "phase", "side", "active" and "players", as one side may know them. */
void put_go(struct call *call, json_t *to, int viewer);
/* The keys "go" and "due", for the reply to any command in a battle. */
/* "awaited": each player, or side, without whom the turn cannot go on. */
void put_awaited(struct call *call, int viewer);
void put_status(struct call *call);
/* Who is left to go, by side and by player. It is to be run on the battle as it is known. */
handler_fn list_waiting;

#endif
