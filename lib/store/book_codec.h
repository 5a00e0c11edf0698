/* The rulebook's part of a battle file, and the fields that the rest of it is made of too. */
#ifndef STORE_BOOK_CODEC_H
#define STORE_BOOK_CODEC_H

#include "store/codec.h"

/* book_encode.c */

/* Only if it differs from `usual`, or from nothing if that is NULL. */
void put_field(assegai_result *record, json_t *to, const struct field *field, const void *base,
               const void *usual);

/* Those that differ from `before`, or all if that is NULL. */
void encode_rules(assegai_result *record, const int *rule, const int *before);
void encode_weapon(assegai_result *record, const struct weapon *weapon);
void encode_entry(assegai_result *record, enum list list, const struct entry *entry);

extern const char *const list_keys[LIST_COUNT];

/* book_decode.c */

/* The error for a key. Always false. */
bool wrong(assegai_error *error, const char *key);

/* Among the names up to `last`, of so many bytes; or -1. */
int index_of(const char *const *names, int last, const char *name, size_t length);
bool get_int(const json_t *value, int low, int high, int *out);
bool get_field(const json_t *value, const struct field *field, void *base);
const struct field *field_named(const struct field *fields, int count, const char *name);

/* The rules and weapons of a header, into the book that the battle began with. */
bool decode_base(const json_t *record, struct battle *battle, assegai_error *error);

/* What a record defines, into the draft. */
bool decode_book(const json_t *record, struct battle *battle, assegai_error *error);

#endif
