/* The table, the victory conditions and the briefings, in a battle file. */
#ifndef STORE_TABLE_CODEC_H
#define STORE_TABLE_CODEC_H

#include "store/codec.h"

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

bool get_side(const json_t *value, struct game *game, int *side);

#endif
