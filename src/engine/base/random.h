/* A seeded random number generator (SplitMix64).
 *
 * Draw at most one number per statement. C leaves the order in which arguments are evaluated to the
 * compiler, and a seed must give the same frames with every compiler. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint32_t random_bits(Random *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15U;

    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return (uint32_t)((z ^ (z >> 31)) >> 32);
}

/* Returns a number in [0, 1). */
static inline float random_share(Random *random)
{
    return (float)(random_bits(random) >> 8) * 0x1p-24F;
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * random_share(random);
}

/* Returns an integer from 0 to count - 1. */
static inline size_t random_index(Random *random, size_t count)
{
    return (size_t)(((uint64_t)random_bits(random) * count) >> 32);
}

/* Hashes `key` to a number in [0, 1): the same key always gives the same number. */
static inline float random_share_for(uint32_t key)
{
    Random once = {key};

    return random_share(&once);
}
