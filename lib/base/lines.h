/* Reading a stream a line at a time, with a limit, whichever way its lines end. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/encoding.h"

struct lines {
    FILE *stream;
    size_t limit;
    bool may_be_wide;       /* UTF-16 is looked for, and its lines are given as they are */
    enum encoding encoding; /* what the first bytes showed */
    struct buffer text;
    int number;
    long long offset; /* of the next byte */
    bool after_cr;
};

enum line_status {
    LINE_WHOLE,
    LINE_UNENDED, /* the stream ended before the line did */
    LINE_TOO_LONG,
    LINE_NONE,
    LINE_FAILED /* errno says why */
};

enum line_status lines_next(struct lines *lines);

/* Passes over the rest of a line that was too long. */
void lines_skip(struct lines *lines);

#endif
