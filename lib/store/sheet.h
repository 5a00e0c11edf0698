/* A CSV file as spreadsheets save it, read into rows of UTF-8 cells. */
#ifndef STORE_SHEET_H
#define STORE_SHEET_H

#include "base/text.h"

#define LARGEST_SHEET (4 << 20)
#define MOST_COLUMNS 128

struct sheet_row {
    int line, cells; /* empty cells at the end are not counted */
    const char *cell[MOST_COLUMNS];
};

/* Says whether a row is the header. */
typedef bool header_fn(const struct sheet_row *row);

/* Is given the header and then each row that is not blank. False stops the reading. */
typedef bool row_fn(void *data, const struct sheet_row *row, assegai_error *error);

/* Errors have their line, and the caller names the file. */
bool read_sheet(const char *bytes, size_t size, header_fn *is_header, row_fn *take, void *data,
                assegai_error *error);

#endif
