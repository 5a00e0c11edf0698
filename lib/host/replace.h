/* Replacing a file in one step, so that a failure harms nothing. */
#ifndef HOST_REPLACE_H
#define HOST_REPLACE_H

#include "host/files.h"
#include <limits.h>

/* Opens and locks what is at the path, for the caller to release. `old` is -1 if nothing is. */
bool claim_file(const char *path, int *old, assegai_error *error);

/* Whether the old file neither begins as the text does nor has its extension. A battle is never
 * taken for anything else. */
bool holds_other_kind(int old, const char *path, const char *extension, const struct buffer *text);

/* Where the path leads through any links, whether or not a file is there. */
bool follow_links(const char *path, char target[PATH_MAX]);

/* Puts the text in place of the claimed file, with its owner and mode; with `backup`, that is kept
 * as PATH~, and the first backup that one replaces as PATH~~. Returns the file, locked, for the
 * caller to release; or -1. It may be `old` itself. */
int replace_file(const char *path, int old, bool backup, const struct buffer *text,
                 assegai_error *error);

#endif
