#include "view/chances.h"
#include <string.h>

struct phrase percent(double chance, bool sure)
{
    if (sure)
        return phrase("%s", chance > 0.5 ? "100%" : "0%");
    if (chance < 0.001)
        return phrase("<0.1%%");
    return chance > 0.999 ? phrase(">99.9%%") : phrase("%s%%", decimal(100 * chance, 1).text);
}

struct phrase sampled_percent(double chance, bool sure, long long trials)
{
    if (trials && trials < 1000 && (chance < 0.001 || chance > 0.999))
        return phrase("%s", chance > 0.5 ? "all" : "none");
    return percent(chance, sure);
}

struct phrase span_text(double low, double high, bool is_chance)
{
    if (is_chance)
        return phrase("%s to %s", percent(low, false).text, percent(high, false).text);
    return phrase("%s to %s", decimal(low, 2).text, decimal(high, 2).text);
}

struct phrase interval_text(const json_t *interval, bool is_chance)
{
    return span_text(json_number_value(json_array_get(interval, 0)),
                     json_number_value(json_array_get(interval, 1)), is_chance);
}

struct phrase heading_of(const char *key)
{
    struct phrase heading = titled(key);
    for (char *bar = heading.text; (bar = strchr(bar, '_'));)
        *bar = ' ';
    return heading;
}

static struct phrase mean_text(const json_t *result, const char *key)
{
    const json_t *interval = json_object_get(json_object_get(result, "mean_intervals"), key);
    const json_t *mean = json_object_get(json_object_get(result, "means"), key);
    struct phrase text = decimal(json_number_value(mean), 2);
    if (interval)
        phrase_add(&text, " ", "(%s)", interval_text(interval, false).text);
    return text;
}

struct phrase means_text(const json_t *result)
{
    struct phrase means = {""};
    const char *key;
    json_t *mean;
    json_object_foreach (json_object_get(result, "means"), key, mean) {
        struct phrase name = heading_of(key);
        name.text[0] = key[0];
        phrase_add(&means, ", ", "%s %s", name.text, mean_text(result, key).text);
    }
    return means;
}
