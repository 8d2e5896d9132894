/* Arithmetic on four of a cell's samples at once, with a number for each in one lane of a vector.
 * Sums are taken in the order of the samples, so the result is that of a plain loop. */
#pragma once

#include "draw/rgba.h"

#include <stdint.h>

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef uint32_t LaneWords __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* What a comparison gives: all ones in the lanes where it holds. */
typedef int32_t LaneMask __attribute__((vector_size(LANES * sizeof(int32_t))));

/* Four colours, channel by channel. */
typedef struct {
    Lanes red, green, blue, alpha;
} Channels;

/* Picks lanes: 0 to 3 are those of `a`, and 4 to 7 those of `b`. */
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
    return rgba_max(a, b);
}

/* In every lane. */
static inline Lanes lanes_greatest(Lanes lanes)
{
    const Lanes pairs = lanes_max(lanes, SHUFFLE(lanes, lanes, 2, 3, 0, 1));

    return lanes_max(pairs, SHUFFLE(pairs, pairs, 1, 0, 3, 2));
}

/* 0 in the other lanes. */
static inline Lanes lanes_where(LaneMask mask, Lanes lanes)
{
    return (Lanes)(mask & (LaneMask)lanes);
}

/* The bits of all four together. */
static inline unsigned lanes_union(LaneMask bits)
{
    const LaneMask pairs = bits | SHUFFLE(bits, bits, 2, 3, 0, 1);

    return (unsigned)(pairs | SHUFFLE(pairs, pairs, 1, 0, 3, 2))[0];
}

static inline float lanes_added_to(float sum, Lanes lanes)
{
    return sum + lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

static inline Channels channels_of(Rgba a, Rgba b, Rgba c, Rgba d)
{
    const Lanes low_ab = SHUFFLE(a, b, 0, 4, 1, 5);
    const Lanes low_cd = SHUFFLE(c, d, 0, 4, 1, 5);
    const Lanes high_ab = SHUFFLE(a, b, 2, 6, 3, 7);
    const Lanes high_cd = SHUFFLE(c, d, 2, 6, 3, 7);

    return (Channels){SHUFFLE(low_ab, low_cd, 0, 1, 4, 5), SHUFFLE(low_ab, low_cd, 2, 3, 6, 7),
                      SHUFFLE(high_ab, high_cd, 0, 1, 4, 5), SHUFFLE(high_ab, high_cd, 2, 3, 6, 7)};
}

static inline Channels channels_at(const Rgba colors[LANES])
{
    return channels_of(colors[0], colors[1], colors[2], colors[3]);
}

/* As rgba_brightness. */
static inline Lanes channels_brightness(Channels colors)
{
    return lanes_max(colors.red, lanes_max(colors.green, colors.blue));
}

/* As rgba_squared. */
static inline Lanes channels_squared(Channels colors)
{
    return colors.red * colors.red + colors.green * colors.green + colors.blue * colors.blue;
}

static inline Lanes channels_dot(Channels colors, Rgba axis)
{
    return colors.red * axis[RED] + colors.green * axis[GREEN] + colors.blue * axis[BLUE];
}
