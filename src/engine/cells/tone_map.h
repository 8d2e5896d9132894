/* The last steps for each sample before it becomes part of a cell: it is clamped, mapped to the
 * palette, and dimmed for a fade. */
#pragma once

#include "canvas/plane.h"
#include "cells/view.h"

typedef struct {
    bool keeps_colors; /* there is no palette; a monochrome screen still has stops */
    size_t stop_count; /* 0 leaves each sample as it is */
    Rgba stops[PALETTE_MAX_COLORS + 1];
    float brightness;
} ToneMap;

/* `brightness` is 0 to 1. */
ToneMap tone_map_for(const View *view, float brightness);

Rgba tone_map_recolor(const ToneMap *tone, Rgba color);

static inline Rgba tone_map_sample(const ToneMap *tone, Rgba sample)
{
    const Rgba color = rgba_clamp(sample);

    return (tone->stop_count > 0 ? tone_map_recolor(tone, color) : color) * tone->brightness;
}

/* Maps `count` samples. The brightness is read once, because `out` could alias it. */
static inline void tone_map_samples(const ToneMap *tone, const Rgba *samples, size_t count,
                                    Rgba *out)
{
    const float brightness = tone->brightness;

    if (tone->stop_count > 0) {
        for (size_t i = 0; i < count; i++)
            out[i] = tone_map_sample(tone, samples[i]);
        return;
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        out[i] = rgba_clamp(samples[i]) * brightness;
}

/* Maps the samples of one cell, row by row. */
static inline void tone_map_cell(const ToneMap *tone, const Plane *plane, size_t col, size_t row,
                                 Rgba *restrict out)
{
    const Rgba *line = plane_cell(plane, col, row);

    for (size_t y = 0; y < plane->down; y++, line += plane->width)
        tone_map_samples(tone, line, 2, out + 2 * y);
}
