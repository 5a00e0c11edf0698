#include "dice/generator.h"

struct generator generator_seeded(uint64_t seed, uint64_t stream)
{
    struct generator generator = {0, stream << 1 | 1};
    generator_next(&generator);
    generator.state += seed;
    generator_next(&generator);
    return generator;
}

/* Neighbouring streams from one seed are correlated, so each trial's seed is hashed as well. */
struct generator generator_for_trial(uint64_t seed, uint64_t trial)
{
    uint64_t hash = seed + (trial + 1) * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94d049bb133111eb);
    return generator_seeded(hash ^ hash >> 31, trial);
}
