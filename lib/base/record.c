#include "base/record.h"
#include "base/c_locale.h"
#include "base/utf8.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

void record_init(assegai_result *record)
{
    record->root = json_object();
    record->failed = !record->root;
}

assegai_result *result_new(assegai_error *error)
{
    assegai_result *result = malloc(sizeof *result);
    if (!result)
        return null_after(no_memory(error));
    record_init(result);
    return result;
}

assegai_result *result_checked(assegai_result *result, assegai_error *error)
{
    if (!result->failed)
        return result;
    assegai_result_free(result);
    return null_after(no_memory(error));
}

void assegai_result_free(assegai_result *result)
{
    if (result)
        json_decref(result->root);
    free(result);
}

/* A key is our own, or a name that was checked to be UTF-8 when it was read. */
json_t *put_value(assegai_result *record, json_t *to, const char *key, json_t *value)
{
    if ((key ? json_object_set_new_nocheck(to, key, value) : json_array_append_new(to, value)) == 0)
        return value;
    record->failed = true;
    return NULL;
}

json_t *put_object(assegai_result *record, json_t *to, const char *key)
{
    return put_value(record, to, key, json_object());
}

json_t *put_list(assegai_result *record, json_t *to, const char *key)
{
    return put_value(record, to, key, json_array());
}

void put_int(assegai_result *record, json_t *to, const char *key, long long value)
{
    put_value(record, to, key, json_integer(value));
}

void put_number(assegai_result *record, json_t *to, const char *key, double value)
{
    put_value(record, to, key, json_real(value));
}

void put_bool(assegai_result *record, json_t *to, const char *key, bool value)
{
    put_value(record, to, key, json_boolean(value));
}

void put_text(assegai_result *record, json_t *to, const char *key, const char *text)
{
    put_value(record, to, key, json_string(text));
}

void put_name(assegai_result *record, json_t *to, const char *key, const char *name)
{
    put_value(record, to, key, *name ? json_string(name) : json_null());
}

void put_inches(assegai_result *record, json_t *to, const char *key, int distance)
{
    put_value(record, to, key,
              distance % 100 ? json_real(distance / 100.0) : json_integer(distance / 100));
}

static json_t *list_in(assegai_result *record, json_t *object, const char *key)
{
    json_t *list = json_object_get(object, key);
    return list ? list : put_list(record, object, key);
}

void put_marks(assegai_result *record, json_t *to, const char *sentence, const struct marks *marks)
{
    const int length = (int)strlen(sentence);
    put_name(record, to, "key", marks->key);
    json_t *facts = put_object(record, to, "facts");
    for (const struct mark *fact = marks->fact; fact < marks->fact + marks->facts; fact++) {
        if (fact->start + fact->length > length)
            continue;
        struct phrase value;
        copy_start(value.text, sizeof value.text, sentence + fact->start, (size_t)fact->length);
        utf8_scrub(value.text);
        json_t *number = fact->is_number ? parse_json(value.text, strlen(value.text)) : NULL;
        if (number)
            put_value(record, facts, fact->name, number);
        else
            put_text(record, facts, fact->name, value.text);
    }
}

json_t *root_list(assegai_result *record, const char *key)
{
    return list_in(record, record->root, key);
}

static void put_texts(assegai_result *record, json_t *list, va_list texts)
{
    for (const char *text; (text = va_arg(texts, const char *));)
        put_text(record, list, NULL, text);
}

json_t *put_table(assegai_result *record, json_t *to, const char *title, ...)
{
    json_t *table = put_object(record, list_in(record, to, "tables"), NULL);
    va_list columns;
    put_text(record, table, "title", title);
    va_start(columns, title);
    put_texts(record, put_list(record, table, "columns"), columns);
    va_end(columns);
    put_list(record, table, "rows");
    return table;
}

json_t *put_row(assegai_result *record, json_t *table, ...)
{
    json_t *row = put_list(record, json_object_get(table, "rows"), NULL);
    va_list cells;
    va_start(cells, table);
    put_texts(record, row, cells);
    va_end(cells);
    return row;
}

static const char *or_empty(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

const char *text_of(const json_t *object, const char *key)
{
    return or_empty(json_object_get(object, key));
}

const char *text_at(const json_t *list, size_t index)
{
    return or_empty(json_array_get(list, index));
}

int int_in(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

int inches_in(const json_t *object, const char *key)
{
    return (int)lround(json_number_value(json_object_get(object, key)) * 100);
}

bool true_in(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static int append(const char *text, size_t size, void *out)
{
    buffer_append(out, text, size);
    return 0;
}

void dump_json(const json_t *value, size_t flags, struct buffer *out)
{
    locale_t host = enter_c_locale();
    if (!host || json_dump_callback(value, append, out, flags) != 0)
        out->failed = true;
    leave_c_locale(host);
}

json_t *parse_json(const char *text, size_t length)
{
    locale_t host = enter_c_locale();
    json_t *value = host ? json_loadb(text, length, JSON_DECODE_ANY, NULL) : NULL;
    leave_c_locale(host);
    return value;
}
