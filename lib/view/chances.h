/* The odds in a result, as rows that a reader can take in, for text and charts alike. */
#ifndef VIEW_CHANCES_H
#define VIEW_CHANCES_H

#include "base/record.h"

#define MOST_ROWS 41

struct chance_row {
    char label[32];
    double chance, at_least;
    bool certain, surely_at_least;
    const json_t *interval; /* if it was sampled, and the row is one value */
};

struct chances {
    bool counted; /* its values are numbers, with a mean */
    int rows;
    double largest;
    struct chance_row row[MOST_ROWS];
};

/* A wide distribution has its thin tails folded in, and its values grouped. */
void chances_of(const json_t *result, const char *key, struct chances *chances);

/* Never 0% or 100% unless it is `sure`. */
struct phrase percent(double chance, bool sure);

/* A small sample that came out all one way cannot vouch for 99.9%. Exact odds have 0 trials. */
struct phrase sampled_percent(double chance, bool sure, long long trials);

/* "12.3% to 14.1%", or the same for a mean. */
struct phrase span_text(double low, double high, bool is_chance);
struct phrase interval_text(const json_t *interval, bool is_chance);

/* Every mean in the result: "hits 2.50, killed 1.20". Empty if it has none. */
struct phrase means_text(const json_t *result);

/* A key as a heading: "attacker_down" is "Attacker down". */
struct phrase heading_of(const char *key);

#endif
