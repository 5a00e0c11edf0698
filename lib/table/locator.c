#include "table/locator.h"
#include <string.h>

static void add_along(struct locator_block *block, int axis, uint64_t bit, int low, int high)
{
    for (int strip = strip_at(low); strip < LOCATOR_STRIPS; strip++)
        block->begun[axis][strip] |= bit;
    for (int strip = strip_at(high); strip >= 0; strip--)
        block->unended[axis][strip] |= bit;
}

void locator_add(struct locator *locator, int number, struct bounds bounds)
{
    struct locator_block *block = &locator->block[number / 64];
    const uint64_t bit = UINT64_C(1) << number % 64;
    while (locator->blocks <= number / 64)
        memset(&locator->block[locator->blocks++], 0, sizeof *block);
    add_along(block, 0, bit, bounds.low.x, bounds.high.x);
    add_along(block, 1, bit, bounds.low.y, bounds.high.y);
}

void locator_remove(struct locator *locator, int number)
{
    struct locator_block *block = &locator->block[number / 64];
    const uint64_t others = ~(UINT64_C(1) << number % 64);
    for (int axis = 0; axis < 2 && number / 64 < locator->blocks; axis++)
        for (int strip = 0; strip < LOCATOR_STRIPS; strip++) {
            block->begun[axis][strip] &= others;
            block->unended[axis][strip] &= others;
        }
}
