/* The interface of the glyph sets. Each set turns the samples of one cell into a character and two
 * colours. */
#pragma once

#include "canvas/canvas.h"
#include "cells/grid.h"
#include "cells/lanes.h"
#include "cells/quantizer.h"

enum { MOST_SAMPLES = 8 };

/* Anything dimmer than this is not shown. */
#define FAINTEST 0.045F

/* The samples of one screen cell after tone mapping, row by row. */
typedef struct {
    size_t col, row; /* the position in the backmost layer that shows the cell, for dithering */
    bool has_soft, has_fine; /* whether `soft` and `fine` have been filled in */
    bool is_urgent;
    uint8_t eighths; /* how much a bar fills, in the frontmost layer with a bar here */
    Rgba soft[MOST_SAMPLES];
    Rgba fine[MOST_SAMPLES];

    /* For ASCII: the motion of the fine samples, and where to look for the soft plane's outline. */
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

/* The cell is written in place instead of being returned. Copying a struct just after its fields
 * were written would stall the processor until all the writes had reached its cache. */
typedef void SetCell(const Typesetter *typesetter, const Samples *samples, Cell *cell);

SetCell ascii_cell, blocks_cell, braille_cell, mixed_cell;

/* Shows only the soft plane, in blocks. */
SetCell blocks_fill;

/* Typesets a cell that contains part of a bar. Returns false if the glyph set should handle the
 * cell instead, because something covers the bar or the bar is too dim for a solid ink. */
bool eighths_cell(const Typesetter *typesetter, const Samples *samples, Cell *cell);

/* Sets a cell to a dot or a character in `color`. The background is as close to `behind` as it can
 * be without hiding the glyph. `behind` may be NULL. */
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

/* The soft plane's brightness in a cell, for finding outlines in ASCII. A position outside the
 * plane is clamped to its edge. */
static inline float glyphs_glow_at(const Plane *soft, int col, int row)
{
    const Rgba *top = plane_cell(soft, smaller((size_t)max_int(col, 0), soft->cols - 1),
                                 smaller((size_t)max_int(row, 0), soft->rows - 1));

    return at_most(rgba_brightness(top[0] + top[1] + top[soft->width] + top[soft->width + 1]) / 4,
                   1);
}

/* How much a fine sample stands out: its own light, plus the light behind it that it hides. */
static inline float glyphs_level(Rgba sample, float behind)
{
    return rgba_brightness(sample) + sample[ALPHA] * behind;
}

/* glyphs_level for four samples at once. */
static inline Lanes glyphs_levels(Channels samples, float behind)
{
    return channels_brightness(samples) + samples.alpha * behind;
}
