/* The commands about a battle's history, its files and scripts. */
#ifndef COMMAND_RECORD_H
#define COMMAND_RECORD_H

#include "command/command.h"

/* undo.c */
handler_fn do_undo, do_redo, do_checkpoint;
/* log.c */
handler_fn do_note, do_log;
/* battle_files.c */
handler_fn do_save, do_load, load_battle_text, open_journal;
/* script.c */
handler_fn do_source, do_quit;
bool run_stream(assegai_context *context, FILE *stream, const char *name, bool keep_going,
                assegai_error *error);

/* Whether the seat has a command to undo, with -1, or to redo, with 1. */
bool can_move_cursor(const struct call *call, int by);

#endif
