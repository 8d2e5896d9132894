/* Shapes work on a run of samples at a time, in loops of a fixed length that become vectors.
 *
 * The last run of a row may pass the end of its patch, or of the plane, which has room for that.
 * A shape gives those samples no coverage, so they stay as they were. */
#pragma once

#include "draw/plane.h"
#include "image/bitmap.h"

/* For a part of a VECTORISED function, which would otherwise be called in its plain version. */
#define IN_RUN __attribute__((always_inline)) static inline

/* Two samples side by side, anywhere in a plane. */
typedef float RgbaPair
    __attribute__((vector_size(2 * sizeof(Rgba)), aligned(sizeof(float)), may_alias));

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

/* 1 for each of those, and 0 for the rest. */
IN_RUN void run_mask(Patch patch, size_t left, float mask[PLANE_RUN])
{
    for (int i = 0; i < PLANE_RUN; i++)
        mask[i] = i < run_length(patch, left) ? 1 : 0;
}

/* As paint_sample. */
IN_RUN void run_paint(Rgba *samples, Paint paint, const float coverage[PLANE_RUN])
{
    const Rgba c = paint.color;
    const RgbaPair color = {c[RED], c[GREEN], c[BLUE], c[ALPHA],
                            c[RED], c[GREEN], c[BLUE], c[ALPHA]};
    RgbaPair *pairs = (RgbaPair *)samples;
    float weights[PLANE_RUN];

    for (int i = 0; i < PLANE_RUN; i++)
        weights[i] = paint.alpha * coverage[i];
    if (paint.covers)
        for (int i = 0; i < PLANE_RUN; i++)
            weights[i] = at_most(weights[i], 1);
#pragma GCC unroll 4
    for (size_t i = 0; i < PLANE_RUN / 2; i++) {
        const float a = weights[2 * i], b = weights[2 * i + 1];
        const RgbaPair weight = {a, a, a, a, b, b, b, b};

        if (paint.covers)
            pairs[i] += (color - pairs[i]) * weight;
        else
            pairs[i] += color * weight;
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

/* From 0 to 1, and not premultiplied. */
IN_RUN Rgba pixel_rgba(const Pixel *pixel)
{
    typedef int32_t Channels __attribute__((vector_size(sizeof(Rgba))));
    const int32_t word = (int32_t)pixel_word(pixel);
    const Channels bytes =
        (Channels){word, word, word, word} >> (Channels){0, 8, 16, 24} & UINT8_MAX;

    return __builtin_convertvector(bytes, Rgba) * (1.0F / UINT8_MAX);
}
