#include "view/listing.h"
#include "view/chances.h"
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define THIN_TAIL 0.0005
#define FEW_LINES 8
#define MOST_LINES 41
#define GROUPED_LINES 24

static bool make_lines(struct listing *listing, size_t most, struct buffer *out)
{
    listing->line = calloc(most + 1, sizeof *listing->line);
    out->failed |= !listing->line;
    return listing->line;
}

static void set_text(char *to, struct phrase text)
{
    copy_text(to, FIGURE_SIZE, text.text);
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

/* Distances over bad going are few, and cannot be grouped as whole numbers are. */
static bool has_fractions(json_t *odds)
{
    const char *key;
    json_t *chance;
    json_object_foreach (odds, key, chance)
        if (strchr(key, '.') && json_object_size(odds) <= MOST_LINES)
            return true;
    return false;
}

/* Returns whether the first line takes in all that could lie below it. */
static bool group_counts(json_t *odds, const json_t *intervals, bool is_total, const char *and_up,
                         struct listing *listing)
{
    const char *key;
    json_t *chance;
    int low, high = 0, least, most = 0;
    find_span(odds, true, &least, &most);
    find_span(odds, most - least < (is_total ? MOST_LINES : FEW_LINES), &low, &high);
    const int width =
        divide_up(high - low + 1, high - low < MOST_LINES ? MOST_LINES : GROUPED_LINES);
    const int groups = divide_up(high - low + 1, width);
    json_object_foreach (odds, key, chance)
        listing->line[(clamp(value_of(key), low, high) - low) / width].value +=
            json_number_value(chance);
    for (int i = 0; i < groups; i++) {
        struct line line = listing->line[i];
        const int first = low + i * width, last = min_int(most, first + width - 1);
        const bool or_less = i == 0 && least < low, or_more = i == groups - 1 && most > last;
        if (or_less != or_more) {
            set_text(line.label,
                     or_less ? phrase("%d or less", last) : phrase("%d%s", first, and_up));
        } else {
            set_text(line.label, phrase(first < last ? "%d to %d" : "%d", first, last));
            line.interval = first < last ? NULL : json_object_get(intervals, line.label);
        }
        if (line.value > 0)
            listing->line[listing->lines++] = line;
    }
    return least < low || (!is_total && !low && width == 1);
}

static void list_values(json_t *odds, const json_t *intervals, struct listing *listing)
{
    const char *key;
    json_t *chance;
    json_object_foreach (odds, key, chance) {
        struct line *line = &listing->line[listing->lines++];
        copy_text(line->label, FIGURE_SIZE, key);
        line->value = json_number_value(chance);
        line->interval = json_object_get(intervals, key);
    }
}

bool list_odds(const json_t *result, const char *key, const char *and_up, struct listing *listing,
               struct buffer *out)
{
    json_t *odds = json_object_get(json_object_get(result, "odds"), key);
    const json_t *intervals = json_object_get(json_object_get(result, "intervals"), key);
    const long long trials = json_integer_value(json_object_get(result, "trials"));
    const bool counted = json_object_get(json_object_get(result, "means"), key),
               complete = !is_listed(json_object_get(result, "trimmed"), key),
               sampled = !true_in(result, "exact");
    bool from_least = complete;
    double at_least = 0, largest = 0;
    *listing = (struct listing){heading_of(key),
                                NULL,
                                {counted && !sampled ? "exactly" : "chance",
                                 counted ? "at least" : NULL, sampled ? "95% interval" : NULL}};
    if (!make_lines(listing, MOST_LINES + json_object_size(odds), out))
        return false;
    if (counted && !has_fractions(odds))
        from_least |= group_counts(odds, intervals, !strcmp(key, "total"), and_up, listing);
    else
        list_values(odds, intervals, listing);
    for (int i = 0; i < listing->lines; i++)
        largest = fmax(largest, listing->line[i].value);
    for (int i = listing->lines - 1; i >= 0; i--) {
        struct line *line = &listing->line[i];
        at_least += line->value;
        line->share = counted ? line->value / largest : line->value;
        set_text(line->text[FIGURE],
                 sampled_percent(line->value, complete && json_object_size(odds) == 1, trials));
        if (counted)
            set_text(line->text[AT_LEAST_FIGURE],
                     sampled_percent(at_least, !i && from_least, trials));
        if (line->interval)
            set_text(line->text[INTERVAL], interval_text(line->interval, true));
    }
    return true;
}

static void read_cell(const json_t *cell, bool is_chance, struct line *line)
{
    const long long trials = json_integer_value(json_object_get(cell, "trials"));
    copy_text(line->label, FIGURE_SIZE, text_at(json_object_get(cell, "at"), 0));
    line->refused = json_object_get(cell, "refused");
    line->value = json_number_value(json_object_get(cell, "value"));
    line->interval = json_object_get(cell, "interval");
    const struct phrase figure = is_chance
                                     ? sampled_percent(line->value, true_in(cell, "sure"), trials)
                                     : decimal(line->value, 2);
    set_text(line->text[FIGURE],
             line->refused ? phrase("refused") : phrase("%s%s", trials ? "~" : "", figure.text));
    if (line->interval)
        set_text(line->text[INTERVAL], interval_text(line->interval, is_chance));
}

/* One for each of the first few kinds of refusal. */
static void note_refusals(const json_t *cells, struct listing *listing)
{
    int notes = 0;
    const char *noted[MOST_NOTES];
    size_t i;
    json_t *cell;
    json_array_foreach (cells, i, cell) {
        const json_t *at = json_object_get(cell, "at");
        bool fresh = listing->line[i].refused && notes < MOST_NOTES;
        for (int j = 0; j < notes; j++)
            fresh = fresh && strcmp(noted[j], text_of(cell, "key")) != 0;
        if (!fresh)
            continue;
        noted[notes] = text_of(cell, "key");
        listing->note[notes++] =
            phrase("Refused at %s%s%s: %s", text_at(at, 0), listing->across ? ", " : "",
                   text_at(at, 1), text_of(cell, "refused"));
    }
    listing->notes = notes;
}

bool list_sweep(const json_t *sweep, struct listing *listing, struct buffer *out)
{
    const json_t *axes = json_object_get(sweep, "axes"), *cells = json_object_get(sweep, "cells");
    const bool is_chance = true_in(sweep, "chance");
    double least = 0, most = is_chance;
    *listing = (struct listing){
        phrase("%s", text_of(sweep, "label")),
        text_of(json_array_get(axes, 0), "name"),
        {is_chance ? "chance" : "mean", NULL, true_in(sweep, "exact") ? NULL : "95% interval"},
        json_object_get(json_array_get(axes, 1), "values"),
        (int)json_array_size(cells)};
    if (!make_lines(listing, json_array_size(cells), out))
        return false;
    for (int i = 0; i < listing->lines; i++) {
        read_cell(json_array_get(cells, (size_t)i), is_chance, &listing->line[i]);
        least = fmin(least, listing->line[i].value);
        most = fmax(most, listing->line[i].value);
    }
    for (struct line *line = listing->line; line < listing->line + listing->lines; line++)
        line->share = most > least && !line->refused ? (line->value - least) / (most - least) : 0;
    note_refusals(cells, listing);
    return true;
}
