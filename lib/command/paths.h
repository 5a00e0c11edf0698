/* The files that commands name. */
#ifndef COMMAND_PATHS_H
#define COMMAND_PATHS_H

#include "command/call.h"

#define BATTLE_EXTENSION ".assegai"

/* False, with the error set, if the host has switched files off. */
bool files_allowed(struct call *call);

/* With a leading ~/ written out, until the next such call; NULL if there is no memory. */
const char *from_home(struct call *call, const char *path);

/* The same, but NULL if files are barred too. */
const char *path_for(struct call *call, const char *typed);
/* The same for the request's file, which it must have, or the one that a public call was given. */
const char *path_said(struct call *call);
/* The same for a page, whose path must not be a slip for the name of a unit or a side. */
const char *page_path_said(struct call *call);

/* Opens what the path names, or failing that its namesake beside the script that is running. */
FILE *open_input(struct call *call, const char *path, bool streams, struct buffer *found);

/* Says that this command has read the file into the battle. If writing it again would leave it
 * `whole`, the same command may then do so with no `force` and no backup. */
void note_loaded(struct call *call, FILE *stream, bool whole);

/* False, with an error, if the path's extension is that of another format than this one's. */
bool suits_format(struct call *call, const char *path, const char *extension);

/* Writes a view of the result to a file, and makes the reply say so instead. */
bool save_view(struct call *call, enum assegai_format format, const char *path);

/* `extension` is that of files which it may replace. One that holds anything that would be lost is
 * kept as PATH~, and a player at the prompt must `force` that. */
bool write_file(struct call *call, const char *path, const char *extension,
                const struct buffer *text);

/* The same, but returns the file, open and locked, or -1. */
int write_and_hold(struct call *call, const char *path, const char *extension,
                   const struct buffer *text);

#endif
