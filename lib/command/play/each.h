/* One of the several orders that a line gives, and its share of the reply. */
#ifndef COMMAND_PLAY_EACH_H
#define COMMAND_PLAY_EACH_H

#include "command/command.h"

/* Runs the request for one unit, or with NULL as it stands. Its keys go to the list "each". */
bool run_one(struct call *call, handler_fn *run, const struct unit *unit);

/* Units that were passed over one after another for the same reason. */
struct passed {
    struct phrase names;
    assegai_error refusal;
};

/* Adds a unit that the call's error has refused. */
void pass_over(struct call *call, struct passed *passed, const struct unit *unit);
/* After the last of them. */
void tell_of_passed(struct call *call, struct passed *passed);

/* Whether it gives each of its units more than one order. */
static inline bool is_several(const struct request *request)
{
    return said(request, "twice") || said(request, "wheel");
}

#endif
