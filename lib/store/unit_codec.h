/* A unit as JSON. Nothing that is read is trusted. */
#ifndef STORE_UNIT_CODEC_H
#define STORE_UNIT_CODEC_H

#include "store/codec.h"

/* Adds it to a list. NULL is a unit that was removed. */
void encode_unit(assegai_result *record, json_t *list, const struct rulebook *book, int id,
                 const struct unit *unit);

/* Reads every key but "id" into a unit that is fresh from unit_init. */
bool get_unit(json_t *object, const struct rulebook *book, struct unit *unit, assegai_error *error);

#endif
