/* The glyph sets: each turns the samples of one cell into a character and two colours. */
#pragma once

#include "canvas/canvas.h"
#include "cells/grid.h"
#include "cells/lanes.h"
#include "cells/quantizer.h"

enum { MOST_SAMPLES = 8 };

/* Dimmer than this is nothing. */
#define FAINTEST 0.045F

/* One cell of the screen, clamped and recoloured. Samples go row by row. */
typedef struct {
    size_t col, row;         /* for dithering: in the backmost layer that shows it */
    bool has_soft, has_fine; /* the samples are unset without these */
    bool is_urgent;
    uint8_t eighths; /* that a bar fills, in the frontmost layer that has one here */
    Rgba soft[MOST_SAMPLES];
    Rgba fine[MOST_SAMPLES];

    /* For ASCII: how the fine samples move, and where to look for the outline of the soft ones. */
    const Motion *motion;
    const Plane *plane; /* or NULL */
    size_t plane_col, plane_row;
} Samples;

typedef struct {
    const struct CanvasLayer *layers; /* the backmost */
    const View *view;
    const GlyphSetDef *set;
    Quantizer *quantizer;
} Typesetter;

/* The cell is set in place. To copy one that has just been made would stall the processor, which
 * cannot read several fields at once until all have reached its cache. */
typedef void SetCell(const Typesetter *typesetter, const Samples *samples, Cell *cell);

SetCell ascii_cell, blocks_cell, braille_cell, mixed_cell;

/* The soft plane alone, in blocks. */
SetCell blocks_fill;

/* For a cell that a bar reaches into. False if it is better set like any other: where something
 * lies over the bar, or that is too dim for a solid ink. */
bool eighths_cell(const Typesetter *typesetter, const Samples *samples, Cell *cell);

/* A dot or a character in a colour, on a background that is as near to `behind` as can be without
 * hiding it. `behind` may be NULL. */
void glyphs_spark(Quantizer *quantizer, Glyph glyph, Rgba color, const Rgba *behind, Cell *cell);

static inline Rgba glyphs_mean(const Rgba *samples, size_t rows)
{
    Rgba sum = {0};

    for (size_t i = 0; i < 2 * rows; i += 2)
        sum += samples[i] + samples[i + 1];
    return sum / (float)(int)(2 * rows);
}

/* The soft plane's mean colour in the cell. */
static inline Rgba glyphs_behind(const Typesetter *typesetter, const Samples *samples)
{
    return samples->has_soft ? glyphs_mean(samples->soft, typesetter->set->soft_down) : (Rgba){0};
}

/* For an outline in ASCII: the soft plane's brightness in that cell, or in the nearest that it has.
 */
static inline float glyphs_glow_at(const Plane *soft, int col, int row)
{
    const Rgba *top = plane_cell(soft, smaller((size_t)max_int(col, 0), soft->cols - 1),
                                 smaller((size_t)max_int(row, 0), soft->rows - 1));

    return at_most(rgba_brightness(top[0] + top[1] + top[soft->width] + top[soft->width + 1]) / 4,
                   1);
}

/* How much a fine sample stands out: by its light, and by the light that it hides. */
static inline float glyphs_level(Rgba sample, float behind)
{
    return rgba_brightness(sample) + sample[ALPHA] * behind;
}

/* Of four at once. */
static inline Lanes glyphs_levels(Channels samples, float behind)
{
    return channels_brightness(samples) + samples.alpha * behind;
}
