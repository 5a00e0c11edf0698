/* Points on a table, facings, and the lengths of its edges. */
#ifndef WORDS_POINTS_H
#define WORDS_POINTS_H

#include "base/box.h"
#include "words/tokens.h"

extern const char *const compass_names[];

/* Whether what comes next is meant for a point, though it may be a faulty one. */
bool is_point_next(const struct reader *reader);
/* One number is all that is left, so it is a facing and not half of a point. */
bool is_last_number(const struct reader *reader);

/* 36,10 or 36.5, 10 or (36,10). It must lie on a table of that size, if one is given. */
bool read_point(struct reader *reader, const struct point *size, struct point *point);

/* Whole degrees, or a point of the compass. */
bool read_facing(struct reader *reader, int *facing);

/* "north-east", or "35 degrees". */
struct phrase facing_text(int facing);

/* 72 48, 72x48, 6ft by 4ft, 6 x 4 feet: in hundredths of an inch. */
bool read_size(struct reader *reader, struct point *size);

#endif
