/* The parts of a battle as JSON. assegai-battle(5) describes the format. */
#ifndef STORE_CODEC_H
#define STORE_CODEC_H

#include "base/record.h"
#include "history/battle.h"
#include "words/unit_words.h"

#define FORMAT_NAME "assegai-battle"
#define FORMAT_VERSION 3

void encode_header(assegai_result *record, const struct rulebook *base, uint64_t generator);

/* `book` names the weapons as they were after the change. */
void encode_change(assegai_result *record, const struct rulebook *book, const struct battle *battle,
                   const struct change *change);

void encode_retraction(assegai_result *record, const struct battle *battle,
                       const struct retraction *retraction);

void encode_cursor(assegai_result *record, int cursor, uint64_t generator);

/* One change that would make `over` the same as `battle` is now. */
void encode_snapshot(assegai_result *record, const struct battle *battle,
                     const struct battle *over);

/* On failure these say what is wrong, and the caller says where. */
bool decode_header(const json_t *record, struct battle *battle, assegai_error *error);

/* Puts the record's edits in the draft. */
bool decode_edits(const json_t *record, struct battle *battle, assegai_error *error);

/* A change, a retraction or a move of the cursor, done in full. */
bool decode_record(const json_t *record, struct battle *battle, assegai_error *error);

#define TURN_FIELD_COUNT 16
extern const struct field turn_fields[TURN_FIELD_COUNT];

#endif
