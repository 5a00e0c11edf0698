/* Opening, locking, writing and recognising files. */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include "base/text.h"

/* As open(2), but close-on-exec, and never as a standard descriptor that the host has closed. */
int open_file(const char *path, int flags);

/* With `streams`, a pipe or device will do; otherwise only a plain file. */
FILE *open_to_read(const char *path, bool streams, assegai_error *error);

bool file_exists(const char *path);

/* Visits the paths in a folder whose names end so, in the order of their bytes. `folder` ends in a
 * slash, and need not exist. */
typedef void path_fn(const char *path, void *data);
bool each_file(const char *folder, const char *ending, path_fn *visit, void *data,
               assegai_error *error);

/* Whether the path names the file that is open. */
bool is_same_file(int fd, const char *path);

/* False, with the error set, if another context holds the lock. */
bool lock_file(int fd, const char *path, assegai_error *error);

/* Unlocks and closes: closing alone would leave the lock with any child that was forked since.
 * -1 is allowed. */
void release_file(int fd);

/* All of it at an offset, and on to the disk. Returns 0 or an error number. */
int write_at(int fd, const char *data, size_t size, long long offset);

/* Which file it is, and what it holds. */
struct fingerprint {
    uint64_t device, inode, hash;
    long long size;
};

/* False if it is not a plain file that can be read. */
bool take_fingerprint(int fd, struct fingerprint *print);

/* As if the bytes had been appended to the file. */
void extend_fingerprint(struct fingerprint *print, const char *data, size_t size);

bool same_contents(const struct fingerprint *a, const struct fingerprint *b);
bool same_identity(const struct fingerprint *a, const struct fingerprint *b);

#endif
