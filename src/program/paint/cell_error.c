/* Estimates which parts of a cell each glyph fills. See cell_error.h. */
#include "paint/cell_error.h"

#include "base/maths.h"
#include "cells/block_glyph.h"

enum {
    BRAILLE = 0x2800,
    LIGHT_SHADE = 0x2591,
    DARK_SHADE = 0x2593,
    PARTS = 8,
};

/* How much of a part a dot or a stroke appears to fill. */
static const float dot_cover = 0.9F;
static const float stroke_cover = 0.7F;

static const uint8_t stroke_parts[0x80] = {
    ['.'] = 0x40, [','] = 0x50, ['\''] = 0x02, ['`'] = 0x01, ['"'] = 0x03, ['^'] = 0x0e,
    [':'] = 0x44, [';'] = 0x54, ['-'] = 0x0c,  ['_'] = 0xc0, ['~'] = 0x18, ['='] = 0x3c,
    ['|'] = 0x55, ['/'] = 0x5a, ['\\'] = 0xa5, ['('] = 0x96, [')'] = 0x69, ['+'] = 0x1d,
    ['*'] = 0x3f, ['o'] = 0xfc, ['#'] = 0xff,  ['@'] = 0xff, ['%'] = 0xdb, ['O'] = 0xff,
};

/* The parts for ▁ to ▇. An odd eighth counts as one of the two parts in its row. */
static const uint8_t eighths_parts[] = {0x40, 0xc0, 0xd0, 0xf0, 0xf4, 0xfc, 0xfd};

/* Braille numbers its dots down the left, down the right, and then along the bottom. */
static uint8_t braille_parts(unsigned dots)
{
    return (uint8_t)((dots & 0xe1) | (dots & 0x02) << 1 | (dots & 0x04) << 2 | (dots & 0x08) >> 2 |
                     (dots & 0x10) >> 1);
}

/* A sextant's middle row counts as two rows of parts. */
static uint8_t block_parts(BlockShape shape)
{
    const unsigned parts = shape.parts;

    if (shape.rows == QUADRANT_ROWS)
        return (uint8_t)((parts & 0x3) * 0x05 | (parts & 0xc) * 0x14);
    return (uint8_t)(shape.rows == SEXTANT_ROWS ? (parts & 0x0f) | (parts & 0x3c) << 2 : parts);
}

Glyph block_inverse(Glyph glyph)
{
    return block_glyph(block_complement(block_shape(glyph)));
}

Imprint imprint_of(Glyph glyph)
{
    if (glyph == ' ')
        return (Imprint){0};
    if (glyph >> 8 == BRAILLE >> 8)
        return (Imprint){dot_cover, braille_parts(glyph & 0xff), .fine = true};
    if (glyph >= LIGHT_SHADE && glyph <= DARK_SHADE)
        return (Imprint){(float)(glyph - LIGHT_SHADE + 1) / 4, .parts = APPEARANCE_ALL_PARTS};
    if (glyph < COUNT_OF(stroke_parts) && stroke_parts[glyph])
        return (Imprint){stroke_cover, stroke_parts[glyph], .fine = true};

    /* A screen that has the quarter blocks may lack their inverses, which are much newer. */
    if (glyph >= U'▁' && glyph <= U'▇')
        return (Imprint){1, eighths_parts[glyph - U'▁'], .invertible = glyph == U'▄'};

    const BlockShape block = block_shape(glyph);

    if (block.rows > 0)
        return (Imprint){1, block_parts(block), .invertible = true};

    /* Any other character only needs a pattern that differs from most others. */
    return (Imprint){stroke_cover, (uint8_t)(glyph % 251 + 1), .fine = true};
}

void weighted_palette_init(WeightedPalette *palette)
{
    palette->colors[BACKDROP] = (WeightedColor){0};
    for (size_t i = 1; i < COUNT_OF(palette->colors); i++)
        palette->colors[i] = weighted_color(ink_rgb(ink_indexed((uint8_t)(i - 1)), (Rgb){0}));
    for (Glyph i = 0; i < LISTED_IMPRINTS; i++)
        palette->imprints[i] = imprint_of(i < LISTED_ASCII ? i : i - LISTED_ASCII + FIRST_LISTED);
    for (unsigned parts = 0; parts < COUNT_OF(palette->shares); parts++)
        palette->shares[parts] = (float)__builtin_popcount(parts) / PARTS;
}
