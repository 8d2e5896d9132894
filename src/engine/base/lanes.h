/* SIMD arithmetic on four numbers at once. Each number is one lane of a vector. */
#pragma once

#include "base/maths.h"

#include <stdint.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef uint32_t LaneWords __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* The result of a comparison: all bits are set in the lanes where the comparison is true. */
typedef int32_t LaneMask __attribute__((vector_size(LANES * sizeof(int32_t))));

/* Builds a vector from four lane indices: 0 to 3 select from `a`, and 4 to 7 from `b`. */
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (LaneMask){__VA_ARGS__})
#endif

static inline Lanes lanes_all(float value)
{
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_max(Lanes a, Lanes b)
{
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    for (int i = 0; i < LANES; i++)
        a[i] = at_least(a[i], b[i]);
    return a;
#endif
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    for (int i = 0; i < LANES; i++)
        a[i] = at_most(a[i], b[i]);
    return a;
#endif
}

static inline Lanes lanes_abs(Lanes lanes)
{
    return (Lanes)((LaneMask)lanes & INT32_MAX);
}

/* Returns the largest of the four values, copied to every lane. */
static inline Lanes lanes_greatest(Lanes lanes)
{
    const Lanes pairs = lanes_max(lanes, SHUFFLE(lanes, lanes, 2, 3, 0, 1));

    return lanes_max(pairs, SHUFFLE(pairs, pairs, 1, 0, 3, 2));
}

/* Keeps the lanes where the mask is set, and zeroes the others. */
static inline Lanes lanes_where(LaneMask mask, Lanes lanes)
{
    return (Lanes)(mask & (LaneMask)lanes);
}

/* Returns the bitwise OR of the four lanes. */
static inline unsigned lanes_union(LaneMask bits)
{
    const LaneMask pairs = bits | SHUFFLE(bits, bits, 2, 3, 0, 1);

    return (unsigned)(pairs | SHUFFLE(pairs, pairs, 1, 0, 3, 2))[0];
}

static inline float lanes_added_to(float sum, Lanes lanes)
{
    return sum + lanes[0] + lanes[1] + lanes[2] + lanes[3];
}
