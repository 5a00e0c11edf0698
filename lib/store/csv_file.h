/* A CSV file as spreadsheets save it, read into rows of cells. */
#ifndef STORE_CSV_FILE_H
#define STORE_CSV_FILE_H

#include "base/text.h"

#define LARGEST_CSV_FILE (4 << 20)
#define MOST_COLUMNS 128

struct csv_row {
    int line, cells; /* empty cells at the end are not counted */
    const char *cell[MOST_COLUMNS];
};

/* Where the table is in a text, and how it is written. */
struct csv_file {
    const char *text;
    unsigned char delimiter;
    int header_line; /* those before it are a title, which need not be good CSV */
    bool titled;
};

#define SURELY_HEADER 3

/* How like a header a row is, from 0 to SURELY_HEADER. */
typedef int header_fn(const struct csv_row *row);

/* Is given the header and then each row that is not blank. False stops the reading. */
typedef bool row_fn(void *data, const struct csv_row *row, assegai_error *error);

/* The header is the first of the likeliest rows. With none, `header_line` is 0. */
bool find_csv_header(const char *text, header_fn *likeness, struct csv_file *file,
                     assegai_error *error);

/* Errors have their line, and the caller names the file. */
bool read_csv_rows(const struct csv_file *file, row_fn *take, void *data, assegai_error *error);

#endif
