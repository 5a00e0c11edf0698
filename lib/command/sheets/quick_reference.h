/* The quick-reference tables, made from the rules in force. */
#ifndef COMMAND_SHEETS_QUICK_REFERENCE_H
#define COMMAND_SHEETS_QUICK_REFERENCE_H

#include "command/command.h"

/* One row of the weapon table, or with -1 all of them. */
void chart_weapons(struct call *call, int only);

void chart_everything(struct call *call);

#endif
