/* PCG32 (XSH RR). Players share seeds, so nothing here may ever change what a seed rolls. */
#ifndef DICE_GENERATOR_H
#define DICE_GENERATOR_H

#include <stdint.h>

#define PLAY_STREAM 54

struct generator {
    uint64_t state, increment;
};

static inline uint32_t generator_next(struct generator *generator)
{
    uint64_t old = generator->state;
    generator->state = old * UINT64_C(6364136223846793005) + generator->increment;
    uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27);
    unsigned turn = (unsigned)(old >> 59);
    return mixed >> turn | mixed << (-turn & 31);
}

/* Outputs below 2^32 mod faces would favour the low numbers, and are thrown away. */
static inline int generator_die(struct generator *generator, int faces)
{
    const uint32_t size = (uint32_t)faces;
    uint32_t output = generator_next(generator);
    while (output < size && output < -size % size)
        output = generator_next(generator);
    return (int)(output % size) + 1;
}

struct generator generator_seeded(uint64_t seed, uint64_t stream);

/* A generator of its own for one trial of a sample. */
struct generator generator_for_trial(uint64_t seed, uint64_t trial);

#endif
