/* Converts between block characters (quadrants, sextants and octants) and the parts of a cell that
 * they fill. */
#pragma once

#include "base/glyph.h"

enum { QUADRANT_ROWS = 2, SEXTANT_ROWS = 3, OCTANT_ROWS = 4 };

/* A cell that is divided into two columns and `rows` rows. */
typedef struct {
    size_t rows;
    unsigned parts; /* a bit for each filled part, in reading order */
} BlockShape;

Glyph block_glyph(BlockShape shape);

/* Uses the fewest rows that can represent the glyph. `rows` is 0 if the glyph is not such a
 * block. */
BlockShape block_shape(Glyph glyph);

/* Whether the glyph is a quadrant, a sextant, an octant or another block element, such as a
 * shade. */
static inline bool glyph_is_block(Glyph glyph)
{
    return glyph > U'▟' ? glyph > 0xffff && block_shape(glyph).rows > 0 : glyph >= U'▀';
}

static inline BlockShape block_complement(BlockShape shape)
{
    return (BlockShape){shape.rows, shape.parts ^ ((1U << 2 * shape.rows) - 1)};
}
