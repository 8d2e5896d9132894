/* A colour on the canvas: red, green, blue and alpha in one vector register. 1 is full
 * intensity. */
#pragma once

#include "base/color.h"
#include "base/maths.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef float Rgba __attribute__((vector_size(4 * sizeof(float))));

enum { RED, GREEN, BLUE, ALPHA };

static inline Rgba rgba_opaque(Rgb color)
{
    return (Rgba){color.r, color.g, color.b, 255} * (1.0F / 255);
}

static inline Rgba rgba_grey(float level)
{
    return (Rgba){level, level, level, 1};
}

/* This function and the next use SSE directly, because gcc compiles their plain loops to a dozen
 * instructions instead of one or two. */
static inline Rgba rgba_max(Rgba a, Rgba b)
{
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    for (int i = 0; i < 4; i++)
        a[i] = at_least(a[i], b[i]);
    return a;
#endif
}

static inline Rgba rgba_clamp(Rgba color)
{
#ifdef __SSE__
    return _mm_min_ps(_mm_max_ps(color, _mm_setzero_ps()), _mm_set1_ps(1));
#else
    for (int i = 0; i < 4; i++)
        color[i] = clamp(color[i], 0, 1);
    return color;
#endif
}

static inline bool rgba_all_equal(const Rgba *a, const Rgba *b, size_t count)
{
    for (size_t i = 0; i < 4 * count; i++)
        if (a[i / 4][i % 4] != b[i / 4][i % 4])
            return false;
    return true;
}

static inline Rgba rgba_mix(Rgba from, Rgba to, float share)
{
    return from + (to - from) * share;
}

/* The "over" operator, for premultiplied colours. */
static inline Rgba rgba_over(Rgba front, Rgba back)
{
    return front + back * (1 - front[ALPHA]);
}

/* The squared length of a difference between colours, ignoring alpha. */
static inline float rgba_squared(Rgba difference)
{
    const Rgba squares = difference * difference;

    return squares[RED] + squares[GREEN] + squares[BLUE];
}

/* The strongest channel, so that pure blue is as bright as white. */
static inline float rgba_brightness(Rgba color)
{
    return at_least(color[RED], at_least(color[GREEN], color[BLUE]));
}

/* The relative luminance, assuming a gamma of 2. */
static inline float rgba_luminance(Rgba color)
{
    const Rgba light = color * color * (Rgba){0.2126F, 0.7152F, 0.0722F, 0};

    return light[RED] + light[GREEN] + light[BLUE];
}

/* Packs a clamped colour into 5 bits of red, 6 of green and 5 of blue. */
static inline uint16_t rgba_to_565(Rgba color)
{
    const Rgba scaled = color * (Rgba){31, 63, 31, 0} + 0.5F;

    return (uint16_t)((int)scaled[RED] << 11 | (int)scaled[GREEN] << 5 | (int)scaled[BLUE]);
}

static inline Rgba rgba_from_565(uint16_t color)
{
    return (Rgba){(float)(color >> 11), (float)(color >> 5 & 63), (float)(color & 31)} *
           (Rgba){1.0F / 31, 1.0F / 63, 1.0F / 31};
}

/* The colour must be clamped. */
static inline Rgb rgba_to_rgb(Rgba color)
{
    const Rgba scaled = color * 255 + 0.5F;

    return (Rgb){(uint8_t)scaled[RED], (uint8_t)scaled[GREEN], (uint8_t)scaled[BLUE]};
}
