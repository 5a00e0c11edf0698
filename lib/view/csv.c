/* Odds, sweeps and tables for a spreadsheet. */
#include "view/view.h"
#include <csv.h>
#include <string.h>

struct csv {
    struct buffer text;
    int cells, width; /* in this row so far, and in the longest */
    int parts;
    bool titled;
};

static void end_cell(struct csv *csv)
{
    buffer_add(&csv->text, ",");
    csv->cells++;
}

static void end_row(struct csv *csv)
{
    csv->width = max_int(csv->width, csv->cells);
    buffer_repeat(&csv->text, ",", csv->width - csv->cells);
    if (csv->width && !csv->text.failed)
        csv->text.length--;
    buffer_add(&csv->text, "\r\n");
    csv->cells = 0;
}

static bool is_number(const char *text)
{
    static const char digits[] = "0123456789";
    text += *text == '-' || *text == '+';
    const size_t whole = strspn(text, digits);
    const char *fraction = text + whole + (text[whole] == '.');
    return (whole || *fraction) && !fraction[strspn(fraction, digits)];
}

/* An apostrophe keeps a spreadsheet from running a cell as a formula. The roster reader takes one
 * off again, so text that had its own gains another. */
static void write_text(struct csv *csv, const char *text)
{
    const char *first = text + strspn(text, "'");
    struct buffer cell = {0};
    if (is_number(text)) {
        buffer_add(&csv->text, text);
        end_cell(csv);
        return;
    }
    buffer_printf(&cell, "%s%s", *first && strchr("=+-@", *first) ? "'" : "", text);
    const size_t size = csv_write(NULL, 0, buffer_text(&cell), cell.length),
                 start = csv->text.length;
    buffer_repeat(&csv->text, " ", *text ? (int)size : 0);
    csv->text.failed |= cell.failed;
    if (*text && !csv->text.failed)
        csv_write(csv->text.data + start, size, cell.data, cell.length);
    buffer_free(&cell);
    end_cell(csv);
}

static void write_texts(struct csv *csv, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        write_text(csv, text_at(list, i));
}

/* NULL is an empty cell. */
static void write_value(struct csv *csv, const json_t *value)
{
    if (value)
        dump_json(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15), &csv->text);
    end_cell(csv);
}

static void write_heads(struct csv *csv, const char *const *heads, int count)
{
    for (int i = 0; i < count; i++)
        write_text(csv, heads[i]);
    end_row(csv);
}

static void write_interval(struct csv *csv, const json_t *interval)
{
    write_value(csv, json_array_get(interval, 0));
    write_value(csv, json_array_get(interval, 1));
}

static void write_outcome(struct csv *csv, const json_t *result, const char *outcome, json_t *odds)
{
    const json_t *intervals = json_object_get(json_object_get(result, "intervals"), outcome);
    const bool counted = json_object_get(json_object_get(result, "means"), outcome);
    json_t *chance, *at_least = counted ? json_real(1) : NULL;
    long double below = 0;
    const char *value;
    csv->text.failed |= counted && !at_least;
    json_object_foreach (odds, value, chance) {
        write_text(csv, outcome);
        write_text(csv, value);
        write_value(csv, chance);
        const double rest = (double)(1 - below), own = json_number_value(chance);
        json_real_set(at_least, rest > own ? rest : own);
        write_value(csv, at_least);
        below += own;
        if (intervals)
            write_interval(csv, json_object_get(intervals, value));
        end_row(csv);
    }
    json_decref(at_least);
}

static void write_odds(struct csv *csv, const json_t *result)
{
    static const char *const heads[] = {"outcome",  "value", "probability",
                                        "at_least", "low",   "high"};
    const char *outcome;
    json_t *odds;
    write_heads(csv, heads, true_in(result, "exact") ? 4 : 6);
    json_object_foreach (json_object_get(result, "odds"), outcome, odds)
        write_outcome(csv, result, outcome, odds);
}

static void write_sweep(struct csv *csv, const json_t *sweep)
{
    static const char *const heads[] = {"low", "high", "refused"};
    size_t i;
    json_t *item;
    json_array_foreach (json_object_get(sweep, "axes"), i, item)
        write_text(csv, text_of(item, "name"));
    write_text(csv, text_of(sweep, "label"));
    write_heads(csv, heads, COUNT(heads));
    json_array_foreach (json_object_get(sweep, "cells"), i, item) {
        write_texts(csv, json_object_get(item, "at"));
        write_value(csv, json_object_get(item, "value"));
        write_interval(csv, json_object_get(item, "interval"));
        write_text(csv, text_of(item, "refused"));
        end_row(csv);
    }
}

static void write_table(struct csv *csv, const json_t *table, const char *title)
{
    size_t i;
    json_t *row;
    if (csv->parts++)
        end_row(csv);
    if (csv->titled && *title) {
        write_text(csv, title);
        end_row(csv);
    }
    write_texts(csv, json_object_get(table, "columns"));
    end_row(csv);
    json_array_foreach (json_object_get(table, "rows"), i, row) {
        write_texts(csv, row);
        end_row(csv);
    }
}

static void write_tables(struct csv *csv, const json_t *holder, const char *owner)
{
    size_t i;
    json_t *table;
    json_array_foreach (json_object_get(holder, "tables"), i, table) {
        const char *title = text_of(table, "title");
        write_table(csv, table, phrase("%s%s%s", owner, *owner && *title ? ": " : "", title).text);
    }
}

static void write_result(struct csv *csv, const json_t *result)
{
    size_t i;
    json_t *card;
    if (json_object_get(result, "sweep"))
        write_sweep(csv, json_object_get(result, "sweep"));
    else if (json_object_get(result, "odds"))
        write_odds(csv, result);
    csv->parts = csv->text.length > 0;
    json_array_foreach (json_object_get(result, "cards"), i, card)
        write_tables(csv, card, text_of(card, "title"));
    write_tables(csv, result, "");
}

/* A draft finds how long the rows must be. A lone table has no title, so its header is line 1. */
bool view_csv(const json_t *result, struct buffer *out)
{
    struct csv draft = {0};
    write_result(&draft, result);
    struct csv csv = {*out, .width = draft.width, .titled = draft.parts > 1};
    csv.text.failed |= draft.text.failed;
    buffer_free(&draft.text);
    write_result(&csv, result);
    *out = csv.text;
    return out->length || out->failed;
}
