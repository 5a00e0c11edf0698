/* What a command would come to, found by running it and taking it back. */
#ifndef COMMAND_TRIAL_H
#define COMMAND_TRIAL_H

#include "command/call.h"

struct trial {
    double chance[2];   /* that it fails its test, and that it passes or takes none */
    double least, most; /* the distances that it may move */
    assegai_error refusal;
};

/* Tries a line on every fall of its dice if it is `tested`, and otherwise just once. False if it
 * cannot be done, which the trial then explains. */
bool put_to_trial(assegai_context *context, const char *line, bool tested, struct trial *trial);

#endif
