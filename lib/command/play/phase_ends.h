/* `finished` and `phase`, and the phases that end by themselves. */
#ifndef COMMAND_PLAY_PHASE_ENDS_H
#define COMMAND_PLAY_PHASE_ENDS_H

#include "command/command.h"

handler_fn do_finished, do_phase;

/* Goes on to the next phase, as a command that is undone with the one before. */
handler_fn pass_phase;

#endif
