/* Helpers for painting a run: PLANE_RUN samples that are side by side. Loops over a run have a
 * fixed length, so the compiler can vectorise them.
 *
 * The last run of a row may pass the end of the patch, or even of the plane, which has spare
 * samples for that. A shape must give those samples zero coverage, so that they do not change. */
#pragma once

#include "canvas/plane.h"
#include "image/bitmap.h"

/* Marks a helper of a VECTORISED function. Without inlining, the helper would be compiled only for
 * the baseline instruction set. */
#define IN_RUN __attribute__((always_inline)) static inline

/* Two samples side by side, anywhere in a plane. */
typedef float RgbaPair
    __attribute__((vector_size(2 * sizeof(Rgba)), aligned(sizeof(float)), may_alias));

/* The x coordinate of the centre of sample `i` in the run that starts at `left`. */
IN_RUN float run_centre(size_t left, int i)
{
    return (float)((int32_t)left + i) + 0.5F;
}

/* How many samples of a run lie within the patch. */
IN_RUN int run_length(Patch patch, size_t left)
{
    return (int)smaller(patch.right - left, PLANE_RUN);
}

/* Sets the mask to 1 for each sample within the patch, and to 0 for the rest. */
IN_RUN void run_mask(Patch patch, size_t left, float mask[PLANE_RUN])
{
    for (int i = 0; i < PLANE_RUN; i++)
        mask[i] = i < run_length(patch, left) ? 1 : 0;
}

/* Like paint_sample, for a whole run. */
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

/* Packs a pixel into one integer, which fits one lane of a vector. */
IN_RUN uint32_t pixel_word(const Pixel *pixel)
{
    return pixel->color.r | (uint32_t)pixel->color.g << 8 | (uint32_t)pixel->color.b << 16 |
           (uint32_t)pixel->alpha << 24;
}

/* One channel of a packed pixel, from 0 to 255. */
IN_RUN float word_byte(uint32_t word, int channel)
{
    return (float)(int32_t)(word >> 8 * channel & UINT8_MAX);
}

/* The channels are from 0 to 1, and not premultiplied. */
IN_RUN Rgba pixel_rgba(const Pixel *pixel)
{
    typedef int32_t Channels __attribute__((vector_size(sizeof(Rgba))));
    const int32_t word = (int32_t)pixel_word(pixel);
    const Channels bytes =
        (Channels){word, word, word, word} >> (Channels){0, 8, 16, 24} & UINT8_MAX;

    return __builtin_convertvector(bytes, Rgba) * (1.0F / UINT8_MAX);
}
