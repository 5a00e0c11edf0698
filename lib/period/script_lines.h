/* The lines of a script, a period or a scenario, however its file was saved. */
#ifndef PERIOD_SCRIPT_LINES_H
#define PERIOD_SCRIPT_LINES_H

#include "base/lines.h"
#include "base/record.h"
#include "rulebook/rulebook.h"
#include <stdio.h>

struct lines lines_of(FILE *stream);

/* Turns the line that was just read into UTF-8, and sets `windows` if it was Windows-1252. Other
 * bytes that are no text may be in a comment, so they are left for the command to refuse. */
bool decode_line(struct lines *lines, enum line_status status, bool *windows, assegai_error *error);

struct script_lines {
    const char *noun, *file; /* for errors */
    assegai_result *reply;   /* for a notice of its encoding, or NULL */
    struct entry entry;      /* whose `about` becomes the comment that it begins with */
    int number;              /* of the line in hand, or else the last */
    bool placed;             /* the failure in hand already says in which file it arose */
};

/* A notice about what is being read, after its place. The reply or the place may be NULL. */
void add_read_notice(assegai_result *reply, const char *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

typedef bool line_fn(void *data, const char *line, assegai_error *error);

/* Stops at the first line that fails, and puts the file and the line before its error. */
bool each_line(struct script_lines *script, FILE *stream, line_fn *take, void *data,
               assegai_error *error);

/* Only as far as its first line, for its `about`. False if memory ran out. */
bool read_title(FILE *stream, struct entry *entry);

/* The text of a script that is built in, as a stream; or NULL if there is no memory. */
FILE *open_built_in(const char *text);

#endif
