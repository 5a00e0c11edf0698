/* A tree of plain data, kept in Jansson's types. Every result is one, and every line of a file. */
#ifndef BASE_RECORD_H
#define BASE_RECORD_H

#include "base/text.h"
#include "base/wording.h"
#include <jansson.h>

/* A failure to add is sticky, and adding to a branch that failed is harmless. */
struct assegai_result {
    json_t *root;
    bool failed;
};

void record_init(assegai_result *record);

/* A record for a caller to keep. Checking frees one that failed, and returns NULL for it. */
assegai_result *result_new(assegai_error *error);
assegai_result *result_checked(assegai_result *result, assegai_error *error);

/* Each adds to an object under a key, or to the end of a list if the key is NULL. */
json_t *put_value(assegai_result *record, json_t *to, const char *key, json_t *value);
json_t *put_object(assegai_result *record, json_t *to, const char *key);
json_t *put_list(assegai_result *record, json_t *to, const char *key);
void put_int(assegai_result *record, json_t *to, const char *key, long long value);
void put_number(assegai_result *record, json_t *to, const char *key, double value);
void put_bool(assegai_result *record, json_t *to, const char *key, bool value);
void put_text(assegai_result *record, json_t *to, const char *key, const char *text);
/* Null if it is empty. */
void put_name(assegai_result *record, json_t *to, const char *key, const char *name);
/* From hundredths; a whole number if it is one. */
void put_inches(assegai_result *record, json_t *to, const char *key, int distance);

/* The keys "key" and "facts". A fact is left out if the sentence was cut short of it. */
void put_marks(assegai_result *record, json_t *to, const char *sentence, const struct marks *marks);

/* The list under a key of the root, which is made if need be. */
json_t *root_list(assegai_result *record, const char *key);

/* A table for any view to lay out, added to the "tables" of an object. Columns and cells are
 * strings, up to a NULL. */
json_t *put_table(assegai_result *record, json_t *to, const char *title, ...);
json_t *put_row(assegai_result *record, json_t *table, ...);

/* "" if the key is absent or not a string. */
const char *text_of(const json_t *object, const char *key);
const char *text_at(const json_t *list, size_t index);
int int_in(const json_t *object, const char *key);
/* In hundredths. */
int inches_in(const json_t *object, const char *key);
bool true_in(const json_t *object, const char *key);

/* JSON text is written and read only through these, which keep the host's locale out of it. The
 * first appends, and the second is NULL for what is not JSON. */
void dump_json(const json_t *value, size_t flags, struct buffer *out);
json_t *parse_json(const char *text, size_t length);

#endif
