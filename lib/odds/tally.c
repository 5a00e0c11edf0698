#include "odds/tally.h"
#include <stdlib.h>

#define MOST_ENTRIES 1000000

static bool reserve(struct merger *merger, struct tally *tally, int extra)
{
    if (tally->count + extra <= tally->capacity)
        return true;
    if (tally->count > MOST_ENTRIES) {
        merger->work->left = -1;
        return false;
    }
    const int capacity = (tally->count + extra) * 3 / 2 + 64;
    struct term *grown = realloc(tally->term, (size_t)capacity * sizeof *grown);
    if (!grown) {
        merger->work->no_memory = true;
        return false;
    }
    tally->term = grown;
    tally->capacity = capacity;
    return true;
}

static int *slot_of(const struct merger *merger, const struct term *term)
{
    const int by_totals = merger->keys + term->down[0] * merger->stride + term->down[1];
    return &merger->slot[within_room(merger, term) ? term->key : by_totals];
}

void tally_set(struct merger *merger, struct tally *tally, const struct term *term, int count)
{
    tally->count = 0;
    if (reserve(merger, tally, count))
        for (; tally->count < count; tally->count++)
            tally->term[tally->count] = term[tally->count];
}

void tally_add_product(struct merger *merger, struct tally *sum, const struct tally *a,
                       const struct term *b, int b_count)
{
    /* A local copy tells the compiler that writing to a slot leaves these alone. */
    const struct merger here = *merger;
    for (int j = 0; j < b_count; j++) {
        const struct term factor = b[j];
        if (factor.chance == 0 || !a->count)
            continue;
        if (!work_spend(here.work, a->count + 4) || !reserve(merger, sum, a->count))
            return;
        struct term *out = sum->term;
        int count = sum->count;
        for (const struct term *in = a->term, *end = in + a->count; in < end; in++) {
            struct term next = {
                in->chance * factor.chance,
                in->key + factor.key,
                {(short)(in->down[0] + factor.down[0]), (short)(in->down[1] + factor.down[1])}};
            int *slot = slot_of(&here, &next);
            if (*slot) {
                out[*slot - 1].chance += next.chance;
                continue;
            }
            if (!within_room(&here, &next))
                next.key = 0;
            out[count++] = next;
            *slot = count;
        }
        sum->count = count;
    }
}

void tally_close(struct merger *merger, struct tally *sum)
{
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        *slot_of(merger, &sum->term[i]) = 0;
        if (sum->term[i].chance >= merger->least)
            sum->term[kept++] = sum->term[i];
    }
    merger->trimmed |= kept < sum->count;
    sum->count = kept;
}

void tally_multiply(struct merger *merger, struct tally *tally, const struct term *b, int b_count,
                    struct tally *spare)
{
    spare->count = 0;
    tally_add_product(merger, spare, tally, b, b_count);
    tally_close(merger, spare);
    const struct tally old = *tally;
    *tally = *spare;
    *spare = old;
}
