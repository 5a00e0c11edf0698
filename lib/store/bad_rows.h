/* The faults of many rows of a file, told in one error. */
#ifndef STORE_BAD_ROWS_H
#define STORE_BAD_ROWS_H

#include "base/error.h"

/* Starts zeroed. It keeps more than one sentence could tell. */
struct bad_rows {
    int count;
    assegai_error fault[5];
    int line[60];
};

/* `fault` has its line, or 0 if it is of the whole file. */
void add_bad_row(struct bad_rows *rows, const assegai_error *fault);

/* The error is the first fault. The rest follow it in full while there is room, then by their
 * lines, and then as a count. Always false. */
bool tell_of_bad_rows(const struct bad_rows *rows, const char *file, assegai_error *error);

#endif
