/* `random(k)` and `noise(x, y, z)`: numbers that look random but depend only on their arguments. */
#pragma once

#include "formula/elementary.h"

/* The finaliser of Austin Appleby's MurmurHash3. It needs only 32-bit multiplications, which
 * vectorise. */
LOOP_INLINE uint32_t scrambled(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return bits ^ bits >> 16;
}

/* Returns a number in [0, 1). */
LOOP_INLINE float hashed_random(uint32_t id, double k)
{
    /* Treat -0 and NaN as 0, because the bits of a NaN depend on the processor. */
    const uint64_t bits = bits_of_double(fabs(k) > 0 ? k : 0);
    const uint32_t key = scrambled((uint32_t)(bits >> 32) + 0x9e3779b9U) ^ (uint32_t)bits;

    return (float)(int32_t)(scrambled(scrambled(id) + key) >> 8) * 0x1p-24F;
}

/* The position of a point along one axis of the lattice. */
typedef struct {
    uint32_t hash;   /* of the cell that contains the point */
    uint32_t stride; /* added to `hash` to get the next cell's hash */
    float share;     /* position within the cell, 0 to 1 */
} NoiseAxis;

LOOP_INLINE NoiseAxis noise_axis(double place, uint32_t stride)
{
    const double cell = (place - 0.5) + DOUBLE_ROUNDER;

    return (NoiseAxis){(uint32_t)bits_of_double(cell) * stride, stride,
                       (float)(place - (cell - DOUBLE_ROUNDER))};
}

/* The contribution of one corner of the cell: a pseudo-random gradient that fades with distance. */
LOOP_INLINE float noise_corner(NoiseAxis a, NoiseAxis b, NoiseAxis c, int far_a, int far_b,
                               int far_c)
{
    const uint32_t hash = scrambled(a.hash + b.hash + c.hash + (a.stride & -(uint32_t)far_a) +
                                    (b.stride & -(uint32_t)far_b) + (c.stride & -(uint32_t)far_c));
    const Vec3 slope = {(float)(int32_t)hash, (float)(int32_t)(hash << 10),
                        (float)(int32_t)(hash << 20)};
    const Vec3 skewed = {a.share - (float)far_a, b.share - (float)far_b, c.share - (float)far_c};
    const float skew = (skewed.x + skewed.y + skewed.z) * (1.0F / 6);
    const Vec3 offset = {skewed.x - skew, skewed.y - skew, skewed.z - skew};
    const float weight = at_least(0.5F - vec3_dot(offset, offset), 0);

    return weight * weight * weight * vec3_dot(slope, offset);
}

/* Ken Perlin's simplex noise (2001), from -1 to 1. The lattice is rotated and shifted so that it is
 * not aligned with any axis or with the integers. The cell is found in doubles, so the noise stays
 * smooth far from the origin. */
LOOP_INLINE float simplex_noise(double x, double y, double z)
{
    const float gain = 44 * 0x1p-31F;
    const NoiseAxis a =
        noise_axis(0.8446953 * x + 0.0793394 * y - 0.0139689 * z + 0.31, 0x8da6b343U);
    const NoiseAxis b =
        noise_axis(0.3656201 * x + 0.5512923 * y - 0.5314120 * z + 0.57, 0xd8163841U);
    const NoiseAxis c =
        noise_axis(0.3651485 * x + 0.7032927 * y + 0.3033908 * z + 0.83, 0xcb1ab31fU);
    /* The order of the three positions selects one of the cell's six tetrahedra. */
    const int ab = a.share >= b.share;
    const int bc = b.share >= c.share;
    const int ac = a.share >= c.share;
    const float sum = gain * (noise_corner(a, b, c, 0, 0, 0) +
                              noise_corner(a, b, c, ab & ac, (1 - ab) & bc, 1 - (ac | bc)) +
                              noise_corner(a, b, c, ab | ac, (1 - ab) | bc, 1 - (ac & bc)) +
                              noise_corner(a, b, c, 1, 1, 1));
    const float clamped = WITHIN(sum, -1.5F, 1.5F);

    /* Soft clipping: the rare peaks are compressed so that they reach 1 with zero slope. */
    return clamped * (1 - clamped * clamped * (4.0F / 27));
}
