/* Opening files with care, and replacing them in one step. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "base/text.h"

/* With `streams`, a pipe or device will do; otherwise only a plain file. */
FILE *open_to_read(const char *path, bool streams, assegai_error *error);

/* Whether the path names the file that is open. */
bool is_same_file(int fd, const char *path);

/* False, with the error set, if another context holds the lock. */
bool lock_file(int fd, const char *path, assegai_error *error);

/* All of it at an offset, and on to the disk. Returns 0 or an error number. */
int write_at(int fd, const char *data, size_t size, long long offset);

/* Writes a new file beside the path and renames it into place, so that a failure harms nothing.
 * Returns its descriptor, already locked, for the caller to close; or -1. */
int replace_file(const char *path, const char *data, size_t size, assegai_error *error);

/* The same, but only over a file that is of the same kind: one that ends with `extension` or begins
 * as `data` does. `forced` allows any that no other context has open. */
bool save_file(const char *path, const char *extension, bool forced, const char *data, size_t size,
               assegai_error *error);

#endif
