/* Finding the parts of JSON that the library wrote. To parse each seat's whole state after every
 * order, only to find the two units that have changed, would double what an order costs. */
#ifndef SERVER_SLICES_H
#define SERVER_SLICES_H

#include <stdbool.h>
#include <stdio.h>

struct slice {
    const char *start, *end;
};

/* The value of an object's member; its start is NULL if there is none. */
struct slice slice_member(const char *object, const char *key);
/* Steps through a list or object, from a slice of its opening bracket. */
bool slice_next(struct slice *item);
bool slice_equal(struct slice a, struct slice b);
void slice_write(struct slice slice, FILE *stream);

static inline size_t slice_size(struct slice slice)
{
    return (size_t)(slice.end - slice.start);
}

#endif
