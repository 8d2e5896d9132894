/* The glyph sets: each turns the samples of one cell into a character and two colours. */
#pragma once

#include "cells/grid.h"
#include "cells/quantizer.h"
#include "draw/canvas.h"

/* The soft layer has this many samples in a cell, but for braille, where both have the most. */
enum { SOFT_SAMPLES = 4, MOST_SAMPLES = 8 };

/* Dimmer than this is nothing. */
#define FAINTEST 0.045F

/* One cell of the canvas, clamped and recoloured. Samples go row by row. */
typedef struct {
    size_t col, row;
    bool has_soft, has_fine; /* the samples are unset without these */
    Rgba soft[MOST_SAMPLES];
    Rgba fine[MOST_SAMPLES];
} Samples;

typedef struct {
    const Canvas *canvas;
    Quantizer *quantizer;
    Repertoire repertoire;
} Typesetter;

typedef Cell SetCell(const Typesetter *typesetter, const Samples *samples);

SetCell ascii_cell, blocks_cell, braille_cell, mixed_cell;

/* The soft layer alone, in blocks. */
SetCell blocks_fill;

/* A dot or a character in a colour, on a background that is as near to `behind` as can be without
 * hiding it. `behind` may be NULL. */
Cell glyphs_spark(Quantizer *quantizer, Glyph glyph, Rgba color, const Rgba *behind);

static inline Rgba glyphs_mean(const Rgba samples[SOFT_SAMPLES])
{
    return (samples[0] + samples[1] + samples[2] + samples[3]) * 0.25F;
}

/* A threshold, 0 to 1, for each dot of the screen: an ordered dither with no grid to be seen. */
static inline float glyphs_dither(size_t x, size_t y)
{
    /* The steps are 2^32 over the plastic number and over its square. */
    return (float)(((uint32_t)x * 3242174889U + (uint32_t)y * 2447445414U) >> 8) * 0x1p-24F;
}
