/* What the files that write and read a battle share. Nothing that is read is trusted. */
#ifndef STORE_CODEC_PARTS_H
#define STORE_CODEC_PARTS_H

#include "store/codec.h"

/* book_encode.c */

/* Only if it differs from `usual`, or from nothing if that is NULL. */
void put_field(assegai_result *record, json_t *to, const struct field *field, const void *base,
               const void *usual);

/* Only if it is set, or is a side. */
void put_flag(assegai_result *record, json_t *to, const char *key, bool on);
void put_side(assegai_result *record, json_t *to, const char *key, const struct game *game,
              int side);

/* Those that differ from `before`, or all if that is NULL. */
void encode_rules(assegai_result *record, const int *rule, const int *before);
void encode_weapon(assegai_result *record, const struct weapon *weapon);
void encode_entry(assegai_result *record, enum list list, const struct entry *entry);
/* What an edit left in the slot of a weapon or an entry, if anything. */
void encode_word(assegai_result *record, const struct edit *edit);
/* The length to which a change cut each list, under "kept". */
void encode_cuts(assegai_result *record, const struct battle *battle, const struct change *change);

extern const char *const list_keys[LIST_COUNT];

static inline const char *key_of_words(enum slot_kind kind)
{
    return kind == SLOT_WEAPON ? "weapons" : list_keys[kind - SLOT_ENTRY];
}

/* book_decode.c */

/* The error for a key. Always false. */
bool wrong(assegai_error *error, const char *key);

/* Among the names up to `last`, of so many bytes; or -1. */
int index_of(const char *const *names, int last, const char *name, size_t length);
bool get_int(const json_t *value, int low, int high, int *out);
bool get_side(const json_t *value, struct game *game, int *side);
/* The same under a key, which may be absent. */
bool get_any_side(const json_t *object, const char *key, struct game *game, int *side);
bool get_field(const json_t *value, const struct field *field, void *base);
const struct field *field_named(const struct field *fields, int count, const char *name);

/* The rules and weapons of a header, into the book that the battle began with. */
bool decode_base(const json_t *record, struct battle *battle, assegai_error *error);

/* What a record defines, into the draft. */
bool decode_book(const json_t *record, struct battle *battle, assegai_error *error);

/* unit_codec.c */

/* Adds it to a list. NULL is a unit that was removed. */
void encode_unit(assegai_result *record, json_t *list, const struct rulebook *book, int id,
                 const struct unit *unit);

/* Reads every key but "id" into a unit that is fresh from unit_init. */
bool get_unit(json_t *object, const struct rulebook *book, struct unit *unit, assegai_error *error);

/* table_codec.c: the table, its pieces, the victory conditions and the briefings */

/* An edit of one of those. */
void encode_setting(assegai_result *record, const struct rulebook *book, const struct game *game,
                    const struct edit *edit);
/* All that would make those of `over` the same as the battle's. */
void encode_whole_setting(assegai_result *record, const struct battle *battle,
                          const struct battle *over);
/* Into the draft. */
bool decode_setting(const json_t *record, struct battle *battle, assegai_error *error);

/* How a fight's defender stood to each attacker, if their words do not say. */
void encode_aspects(assegai_result *record, json_t *to, const struct setup *setup);
bool decode_aspects(const json_t *object, struct setup *setup);

/* waiting_codec.c */

/* NULL is an order that waits no longer. */
void encode_waiting(assegai_result *record, const struct game *game, int place,
                    const struct waiting *waiting);
/* Into the draft. */
bool decode_waiting(const json_t *record, struct battle *battle, assegai_error *error);

/* account_codec.c and old_accounts.c: a command's line, dice and events */

void encode_account(assegai_result *record, const struct game *game, const struct account *account);
/* Each fills the draft's account. */
bool decode_account(const json_t *record, struct battle *battle, assegai_error *error);
/* For a change of version 1 or 2, which has only prose. The rest of it is already in the draft. */
bool migrate_account(const json_t *record, struct battle *battle, assegai_error *error);

/* The text under a key, which is "" if the key is absent; or NULL if it cannot be printed. */
const char *get_prose(const json_t *record, const char *key);

#endif
