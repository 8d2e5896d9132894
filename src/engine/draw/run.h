/* Shapes work on a run of samples at a time, in loops of a fixed length that become vectors.
 *
 * The last run of a row may pass the end of its patch, or of the plane, which has room for that.
 * A shape gives those samples no coverage, so they stay as they were. */
#pragma once

#include "draw/plane.h"
#include "image/bitmap.h"

/* For a part of a VECTORISED function, which would otherwise be called in its plain version. */
#define IN_RUN __attribute__((always_inline)) static inline

/* The centre of a run's sample, along the row. */
IN_RUN float run_centre(size_t left, int i)
{
    return (float)((int32_t)left + i) + 0.5F;
}

/* How many samples of a run lie within the patch. */
IN_RUN int run_length(Patch patch, size_t left)
{
    return (int)smaller(patch.right - left, PLANE_RUN);
}

/* As paint_sample. */
IN_RUN void run_paint(Rgba *restrict samples, Paint paint, const float *restrict coverage)
{
    float weights[PLANE_RUN];

    for (int i = 0; i < PLANE_RUN; i++)
        weights[i] = paint.alpha * coverage[i];
    if (paint.covers) {
        for (int i = 0; i < PLANE_RUN; i++)
            weights[i] = at_most(weights[i], 1);
#pragma GCC unroll 8
        for (int i = 0; i < PLANE_RUN; i++)
            samples[i] = rgba_mix(samples[i], paint.color, weights[i]);
    } else {
#pragma GCC unroll 8
        for (int i = 0; i < PLANE_RUN; i++)
            samples[i] += paint.color * weights[i];
    }
}

/* A pixel as one number, which fills a lane of a vector. */
IN_RUN uint32_t pixel_word(const Pixel *pixel)
{
    return pixel->color.r | (uint32_t)pixel->color.g << 8 | (uint32_t)pixel->color.b << 16 |
           (uint32_t)pixel->alpha << 24;
}

/* One of its channels, from 0 to 255. */
IN_RUN float word_byte(uint32_t word, int channel)
{
    return (float)(int32_t)(word >> 8 * channel & UINT8_MAX);
}
