/* The terms of a battle, in its file. */
#ifndef STORE_TERMS_CODEC_H
#define STORE_TERMS_CODEC_H

#include "store/codec_parts.h"

static inline void put_point(assegai_result *record, json_t *list, struct point point)
{
    put_int(record, list, NULL, point.x);
    put_int(record, list, NULL, point.y);
}

static inline bool get_point(const json_t *list, size_t index, int least, struct point *point)
{
    return get_int(json_array_get(list, 2 * index), least, LONGEST_EDGE, &point->x) &&
           get_int(json_array_get(list, 2 * index + 1), least, LONGEST_EDGE, &point->y);
}

void encode_victory(assegai_result *record, const struct game *game, const struct victory *victory);
bool get_victory(const json_t *object, struct game *game, struct victory *victory);

#endif
