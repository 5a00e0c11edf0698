/* The files that a context could write again and lose nothing: those that it lately wrote, or read
 * whole, and that nobody has changed since. */
#ifndef COMMAND_KNOWN_FILES_H
#define COMMAND_KNOWN_FILES_H

#include "host/files.h"

#define MOST_KNOWN_FILES 100

struct known_file {
    struct fingerprint print;
    const char *maker; /* what may write it again; a static string */
    int cursor;        /* the battle holds what was read while so many changes stand */
    int as_of;         /* commands that stood when it was read or written */
};

struct known_files {
    struct known_file file[MOST_KNOWN_FILES]; /* the oldest first, and the first to go */
    int count;
};

void know_file(struct known_files *known, const struct known_file *file);
bool is_known(const struct known_files *known, const struct fingerprint *print, const char *maker,
              int since);
void forget_file(struct known_files *known, const struct fingerprint *print);
void forget_undone_files(struct known_files *known, int cursor);

#endif
