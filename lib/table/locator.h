/* An index of numbered things by where they lie, for finding those near a place without looking at
 * the rest. It gives them in order of number, and may give some that are a little further off. */
#ifndef TABLE_LOCATOR_H
#define TABLE_LOCATOR_H

#include "table/geometry.h"

#define LOCATOR_ROOM 1024 /* the numbers are below this */
#define LOCATOR_STRIPS 64 /* across each axis; the outermost go on for ever */
#define STRIP_WIDTH 1024
#define NO_MORE (-1)

#define EVERYWHERE ((struct bounds){{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}})

/* It is empty while `blocks` is 0. Each block has one bit for each of 64 numbers. */
struct locator {
    int blocks; /* in use */
    struct locator_block {
        uint64_t begun[2][LOCATOR_STRIPS]; /* by axis: those that begin in this strip or before, */
        uint64_t unended[2][LOCATOR_STRIPS]; /* and those that end in it or after */
    } block[LOCATOR_ROOM / 64];
};

/* A number that is added twice covers both places, and all between. */
void locator_add(struct locator *locator, int number, struct bounds bounds);
void locator_remove(struct locator *locator, int number);

static inline int strip_at(int coordinate)
{
    return clamp(coordinate, 0, LOCATOR_STRIPS * STRIP_WIDTH - 1) / STRIP_WIDTH;
}

/* Those of one block that may meet the bounds. */
static inline uint64_t block_within(const struct locator_block *block, const struct bounds *bounds)
{
    return block->begun[0][strip_at(bounds->high.x)] & block->unended[0][strip_at(bounds->low.x)] &
           block->begun[1][strip_at(bounds->high.y)] & block->unended[1][strip_at(bounds->low.y)];
}

/* A search through a locator. */
struct locator_search {
    const struct locator *locator;
    struct bounds bounds;
    int blocks;    /* that it has looked at */
    uint64_t left; /* of the last of those */
};

/* The next number that may meet the bounds, or NO_MORE. */
static inline int locator_next(struct locator_search *search)
{
    while (!search->left) {
        if (search->blocks == search->locator->blocks)
            return NO_MORE;
        search->left = block_within(&search->locator->block[search->blocks++], &search->bounds);
    }
    const int number = 64 * (search->blocks - 1) + __builtin_ctzll(search->left);
    search->left &= search->left - 1;
    return number;
}

#endif
