/* Odds, sweeps and tables for a spreadsheet. */
#include "view/view.h"
#include <csv.h>
#include <string.h>

static void end_cell(struct buffer *out)
{
    buffer_add(out, ",");
}

static void end_row(struct buffer *out)
{
    if (out->length && out->data[out->length - 1] == ',')
        out->length--;
    buffer_add(out, "\r\n");
}

static bool is_number(const char *text)
{
    text += *text == '-';
    return *text && strspn(text, "0123456789.") == strlen(text);
}

/* An apostrophe keeps a spreadsheet from running a cell as a formula. The roster reader takes one
 * off again, so text that had its own gains another. */
static void write_text(struct buffer *out, const char *text)
{
    const char *first = text + strspn(text, "'");
    struct buffer cell = {0};
    if (is_number(text)) {
        buffer_printf(out, "%s,", text);
        return;
    }
    buffer_printf(&cell, "%s%s", *first && strchr("=+-@", *first) ? "'" : "", text);
    const size_t size = csv_write(NULL, 0, buffer_text(&cell), cell.length), start = out->length;
    buffer_repeat(out, " ", *text ? (int)size : 0);
    out->failed |= cell.failed;
    if (*text && !out->failed)
        csv_write(out->data + start, size, cell.data, cell.length);
    buffer_free(&cell);
    end_cell(out);
}

static void write_texts(struct buffer *out, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        write_text(out, text_at(list, i));
}

/* Jansson writes a number with a point whatever the locale. NULL is an empty cell. */
static void write_value(struct buffer *out, const json_t *value)
{
    if (value)
        dump_json(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15), out);
    end_cell(out);
}

static void write_heads(struct buffer *out, const char *const *heads, int count)
{
    for (int i = 0; i < count; i++)
        write_text(out, heads[i]);
    end_row(out);
}

static void write_interval(struct buffer *out, const json_t *interval)
{
    write_value(out, json_array_get(interval, 0));
    write_value(out, json_array_get(interval, 1));
}

static void write_outcome(struct buffer *out, const json_t *result, const char *outcome,
                          json_t *odds)
{
    const json_t *intervals = json_object_get(json_object_get(result, "intervals"), outcome);
    const bool counted = json_object_get(json_object_get(result, "means"), outcome);
    json_t *chance, *at_least = counted ? json_real(1) : NULL;
    long double below = 0;
    const char *value;
    out->failed |= counted && !at_least;
    json_object_foreach (odds, value, chance) {
        write_text(out, outcome);
        write_text(out, value);
        write_value(out, chance);
        const double rest = (double)(1 - below), own = json_number_value(chance);
        json_real_set(at_least, rest > own ? rest : own);
        write_value(out, at_least);
        below += own;
        if (intervals)
            write_interval(out, json_object_get(intervals, value));
        end_row(out);
    }
    json_decref(at_least);
}

static void write_odds(struct buffer *out, const json_t *result)
{
    static const char *const heads[] = {"outcome",  "value", "probability",
                                        "at_least", "low",   "high"};
    const char *outcome;
    json_t *odds;
    write_heads(out, heads, true_in(result, "exact") ? 4 : 6);
    json_object_foreach (json_object_get(result, "odds"), outcome, odds)
        write_outcome(out, result, outcome, odds);
}

static void write_sweep(struct buffer *out, const json_t *sweep)
{
    static const char *const heads[] = {"low", "high", "refused"};
    size_t i;
    json_t *item;
    json_array_foreach (json_object_get(sweep, "axes"), i, item)
        write_text(out, text_of(item, "name"));
    write_text(out, text_of(sweep, "label"));
    write_heads(out, heads, COUNT(heads));
    json_array_foreach (json_object_get(sweep, "cells"), i, item) {
        write_texts(out, json_object_get(item, "at"));
        write_value(out, json_object_get(item, "value"));
        write_interval(out, json_object_get(item, "interval"));
        write_text(out, text_of(item, "refused"));
        end_row(out);
    }
}

static void write_table(struct buffer *out, const json_t *table)
{
    size_t i;
    json_t *row;
    if (out->length)
        buffer_add(out, "\r\n");
    write_texts(out, json_object_get(table, "columns"));
    end_row(out);
    json_array_foreach (json_object_get(table, "rows"), i, row) {
        write_texts(out, row);
        end_row(out);
    }
}

bool view_csv(const json_t *result, struct buffer *out)
{
    const json_t *tables = json_object_get(result, "tables");
    if (json_object_get(result, "sweep"))
        write_sweep(out, json_object_get(result, "sweep"));
    else if (json_object_get(result, "odds"))
        write_odds(out, result);
    for (size_t i = 0; i < json_array_size(tables); i++)
        write_table(out, json_array_get(tables, i));
    return out->length || out->failed;
}
