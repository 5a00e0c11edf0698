/* The faults of many rows of a roster, told in one error. */
#include "store/roster_reader.h"
#include <string.h>

/* Bytes of the sentence, which shares its room with its key and facts. */
#define ROOM_FOR_FAULTS 290
#define ROOM_FOR_LINES 330

void add_bad_row(struct bad_rows *rows, const assegai_error *fault)
{
    if (rows->count < COUNT(rows->fault))
        rows->fault[rows->count] = *fault;
    if (rows->count < COUNT(rows->line))
        rows->line[rows->count] = fault->line;
    rows->count++;
}

static void tell_of_lines(const struct bad_rows *rows, int next, assegai_error *error)
{
    const int left = rows->count - next;
    struct phrase lines = phrase("%d", rows->line[next++]);
    while (next < min_int(rows->count, COUNT(rows->line)) &&
           strlen(error->text) + strlen(lines.text) < ROOM_FOR_LINES)
        phrase_add(&lines, ", ", "%d", rows->line[next++]);
    if (next < rows->count)
        phrase_add(&lines, " ", "and %d more", rows->count - next);
    error_append(error, "Also bad: line%s %s.", plural(left), lines.text);
}

bool tell_of_bad_rows(const struct bad_rows *rows, const char *file, assegai_error *error)
{
    int next = 1;
    if (!error)
        return false;
    *error = rows->fault[0];
    if (error->line)
        error_prefix(error, "%.150s{file}, line %d", file, error->line);
    else
        error_prefix(error, "%.150s{file}", file);
    for (; next < min_int(rows->count, COUNT(rows->fault)) &&
           strlen(error->text) + strlen(rows->fault[next].text) < ROOM_FOR_FAULTS;
         next++)
        error_append(error, "Line %d: %s", rows->line[next], rows->fault[next].text);
    if (next < rows->count)
        tell_of_lines(rows, next, error);
    return false;
}
