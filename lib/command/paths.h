/* The files that commands name. */
#ifndef COMMAND_PATHS_H
#define COMMAND_PATHS_H

#include "command/call.h"

/* The path that the next word names; NULL if there is none, or if files are barred. */
const char *take_path(struct call *call, const char *example);

/* Opens what the path names, or failing that its namesake beside the script that is running. */
FILE *open_input(struct call *call, const char *path, bool streams, struct buffer *found);

/* Writes a view of the result to a file, and makes the reply say so instead. */
bool save_view(struct call *call, enum assegai_format format, const char *path);

/* `extension` is that of files which it may replace. */
bool write_file(struct call *call, const char *path, const char *extension,
                const struct buffer *text);

#endif
