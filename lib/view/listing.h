/* An outcome's odds, or a sweep, laid out as lines of figures. Text, pages and charts all draw it.
 */
#ifndef VIEW_LISTING_H
#define VIEW_LISTING_H

#include "base/record.h"

#define MOST_NOTES 3
#define FIGURE_SIZE 32

enum column { FIGURE, AT_LEAST_FIGURE, INTERVAL, COLUMNS };

struct line {
    char label[FIGURE_SIZE];
    char text[COLUMNS][FIGURE_SIZE];
    bool refused;
    double value, share;    /* and the length of its bar, from 0 to 1 */
    const json_t *interval; /* or NULL */
};

struct listing {
    struct phrase title;
    const char *corner;        /* what the labels are, if the title does not say */
    const char *head[COLUMNS]; /* NULL for a column that it lacks */
    const json_t *across; /* a matrix's headings, with a line for each cell, by rows; or NULL */
    int lines, notes;
    struct line *line;
    struct phrase note[MOST_NOTES];
};

/* Each is false, and has failed `out`, if there is no memory. Otherwise the caller frees `line`. */

/* A wide distribution has its thin tails folded in, and its values grouped. `and_up` follows the
 * number of a last line that takes in all above it. */
bool list_odds(const json_t *result, const char *key, const char *and_up, struct listing *listing,
               struct buffer *out);
bool list_sweep(const json_t *sweep, struct listing *listing, struct buffer *out);

#endif
