#include "view/chances.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define THIN_TAIL 0.0005
#define FEW_ROWS 8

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

static bool is_listed(const json_t *list, const char *key)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(text_at(list, i), key) == 0)
            return true;
    return false;
}

static int value_of(const char *key)
{
    return (int)strtol(key, NULL, 10);
}

/* The values to give rows to. They come in rising order. */
static void find_span(json_t *odds, bool whole, int *low, int *high)
{
    const char *key;
    json_t *chance;
    double below = 0;
    *low = INT_MAX;
    json_object_foreach (odds, key, chance) {
        if (whole || below <= 1 - THIN_TAIL)
            *high = value_of(key);
        below += json_number_value(chance);
        if (*low == INT_MAX && (whole || below >= THIN_TAIL))
            *low = value_of(key);
    }
}

static void label_row(struct chance_row *row, int first, int last, bool or_less, bool or_more)
{
    struct phrase label = phrase("%d to %d", first, last);
    if (first == last)
        label = phrase("%d", first);
    if (or_less != or_more)
        label = or_less ? phrase("%d or less", last) : phrase("%d or more", first);
    copy_text(row->label, sizeof row->label, label.text);
}

static void count_rows(json_t *odds, const json_t *intervals, bool is_total,
                       struct chances *chances)
{
    const char *key;
    json_t *chance;
    int low, high = 0, least, most = 0;
    find_span(odds, true, &least, &most);
    find_span(odds, most - least < (is_total ? MOST_ROWS : FEW_ROWS), &low, &high);
    const int width = divide_up(high - low + 1, high - low < MOST_ROWS ? MOST_ROWS : 24);
    chances->rows = divide_up(high - low + 1, width);
    for (int i = 0; i < chances->rows; i++)
        label_row(&chances->row[i], low + i * width, min_int(most, low + (i + 1) * width - 1),
                  i == 0 && least < low, i == chances->rows - 1 && most >= low + (i + 1) * width);
    json_object_foreach (odds, key, chance) {
        struct chance_row *row = &chances->row[(clamp(value_of(key), low, high) - low) / width];
        row->chance += json_number_value(chance);
        if (strcmp(row->label, key) == 0)
            row->interval = json_object_get(intervals, key);
    }
    int kept = 0;
    for (int i = 0; i < chances->rows; i++)
        if (chances->row[i].chance > 0)
            chances->row[kept++] = chances->row[i];
    chances->rows = kept;
}

/* Distances over bad going are few, and cannot be grouped as whole numbers are. */
static bool has_fractions(json_t *odds)
{
    const char *key;
    json_t *chance;
    json_object_foreach (odds, key, chance)
        if (strchr(key, '.') && json_object_size(odds) <= MOST_ROWS)
            return true;
    return false;
}

void chances_of(const json_t *result, const char *key, struct chances *chances)
{
    json_t *odds = json_object_get(json_object_get(result, "odds"), key), *chance;
    const json_t *intervals = json_object_get(json_object_get(result, "intervals"), key);
    const bool complete = !is_listed(json_object_get(result, "trimmed"), key);
    const char *name;
    memset(chances, 0, sizeof *chances);
    chances->counted = json_object_get(json_object_get(result, "means"), key);
    if (chances->counted && !has_fractions(odds)) {
        count_rows(odds, intervals, strcmp(key, "total") == 0, chances);
    } else {
        json_object_foreach (odds, name, chance) {
            struct chance_row *row = &chances->row[chances->rows++];
            copy_text(row->label, sizeof row->label, name);
            row->chance = json_number_value(chance);
            row->interval = json_object_get(intervals, name);
        }
    }
    double at_least = 0;
    for (int i = chances->rows - 1; i >= 0; i--) {
        struct chance_row *row = &chances->row[i];
        row->at_least = at_least += row->chance;
        row->certain = complete && json_object_size(odds) == 1;
        const bool from_none = strcmp(key, "total") != 0 && strcmp(row->label, "0") == 0;
        row->surely_at_least = i == 0 && (complete || from_none || strstr(row->label, "less"));
        if (row->chance > chances->largest)
            chances->largest = row->chance;
    }
}
