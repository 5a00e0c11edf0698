/* What the rolled actions share. */
#ifndef COMMAND_PLAY_DICE_H
#define COMMAND_PLAY_DICE_H

#include "command/table.h"

/* "Guards volley at Ansar, 14" (band 2 of 10")", for a scene that has been mustered. */
struct phrase action_title(const struct call *call);

/* Rolls the scene's action and puts its outcomes in the reply. With named units, it first works out
 * what losses they might expect, for the report. */
bool resolve(struct call *call, struct outcome *outcome);

#endif
