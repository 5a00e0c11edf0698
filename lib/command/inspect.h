/* What a line would do, found from its words alone. */
#ifndef COMMAND_INSPECT_H
#define COMMAND_INSPECT_H

#include "command/call.h"

handler_fn inspect_line;

#endif
