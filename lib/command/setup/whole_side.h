/* Changing all of a side's units at once: for a cell of a forecast, or for good with `strength`. */
#ifndef COMMAND_SETUP_WHOLE_SIDE_H
#define COMMAND_SETUP_WHOLE_SIDE_H

#include "command/command.h"

/* To a percentage of its fit figures. */
bool scale_side(struct game *game, int side, int strength, assegai_error *error);
bool describe_side(struct game *game, int side, struct description words, assegai_error *error);
/* After either of those. */
bool fit_side_in(struct game *game, int side, assegai_error *error);

handler_fn do_strength;

#endif
