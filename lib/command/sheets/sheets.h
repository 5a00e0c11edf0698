/* The commands that show the battle or the rules, and change nothing. */
#ifndef COMMAND_SHEETS_H
#define COMMAND_SHEETS_H

#include "command/command.h"

handler_fn do_show, do_state, do_orders, do_cards, do_chart, do_report;

#endif
