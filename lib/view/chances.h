/* Chances and means as words. */
#ifndef VIEW_CHANCES_H
#define VIEW_CHANCES_H

#include "base/record.h"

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
