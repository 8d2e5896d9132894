/* The characters that fill some parts of a cell: quadrants, sextants and octants. */
#pragma once

#include "base/glyph.h"

enum { QUADRANT_ROWS = 2, SEXTANT_ROWS = 3, OCTANT_ROWS = 4 };

/* A cell cut into two columns. */
typedef struct {
    size_t rows;
    unsigned parts; /* those that are filled: a bit each, in reading order */
} BlockShape;

Glyph block_glyph(BlockShape shape);

/* With the fewest rows that can hold it; with 0 for any other character. */
BlockShape block_shape(Glyph glyph);

/* Whether it is one of these, or another block element such as a shade. */
static inline bool glyph_is_block(Glyph glyph)
{
    return glyph > U'▟' ? glyph > 0xffff && block_shape(glyph).rows > 0 : glyph >= U'▀';
}

static inline BlockShape block_complement(BlockShape shape)
{
    return (BlockShape){shape.rows, shape.parts ^ ((1U << 2 * shape.rows) - 1)};
}
