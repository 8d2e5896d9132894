/* How a cell looks from a step back, and how far apart two appearances are. */
#include "paint/cell_error.h"

#include "base/maths.h"
#include "cells/block_glyph.h"

enum {
    BRAILLE = 0x2800,
    LIGHT_SHADE = 0x2591,
    DARK_SHADE = 0x2593,
    PARTS = 8,
    BRIGHTER = 8, /* what bold adds to the first eight inks */
};

/* How solid a part seems with a dot or a stroke in it. */
static const float dot_cover = 0.9F;
static const float stroke_cover = 0.7F;

static const Rgb own_foreground = {200, 200, 200};
static const Rgb own_bold = {255, 255, 255};

static const uint8_t stroke_parts[0x80] = {
    ['.'] = 0x40, [','] = 0x50, ['\''] = 0x02, ['`'] = 0x01, ['"'] = 0x03, ['^'] = 0x0e,
    [':'] = 0x44, [';'] = 0x54, ['-'] = 0x0c,  ['_'] = 0xc0, ['~'] = 0x18, ['='] = 0x3c,
    ['|'] = 0x55, ['/'] = 0x5a, ['\\'] = 0xa5, ['('] = 0x96, [')'] = 0x69, ['+'] = 0x1d,
    ['*'] = 0x3f, ['o'] = 0xfc, ['#'] = 0xff,  ['@'] = 0xff, ['%'] = 0xdb, ['O'] = 0xff,
};

/* An odd eighth of a cell's height is taken for half of that row of parts. */
static const uint8_t eighths_parts[] = {0x40, 0xc0, 0xd0, 0xf0, 0xf4, 0xfc, 0xfd};

void weighted_palette_init(WeightedPalette *palette)
{
    for (size_t i = 0; i < COUNT_OF(palette->indexed); i++)
        palette->indexed[i] = weighted_color(ink_rgb(ink_indexed((uint8_t)i), own_foreground));
}

static WeightedColor weighted_foreground(const WeightedPalette *palette, const Cell *cell)
{
    const Ink ink = cell->foreground;

    if (ink == INK_DEFAULT)
        return weighted_color(cell->bold ? own_bold : own_foreground);
    if (cell->bold && ink_is_indexed(ink) && ink_index(ink) < BRIGHTER)
        return palette->indexed[ink_index(ink) + BRIGHTER];
    return weighted_ink(palette, ink);
}

/* Braille numbers its dots down the left, down the right, and then along the bottom. */
static uint8_t braille_parts(unsigned dots)
{
    return (uint8_t)((dots & 0xe1) | (dots & 0x02) << 1 | (dots & 0x04) << 2 | (dots & 0x08) >> 2 |
                     (dots & 0x10) >> 1);
}

/* A sextant's middle row is taken for two. */
static uint8_t block_parts(BlockShape shape)
{
    const unsigned parts = shape.parts;

    if (shape.rows == QUADRANT_ROWS)
        return (uint8_t)((parts & 0x3) * 0x05 | (parts & 0xc) * 0x14);
    return (uint8_t)(shape.rows == SEXTANT_ROWS ? (parts & 0x0f) | (parts & 0x3c) << 2 : parts);
}

static Appearance shape_of(Glyph glyph)
{
    if (glyph >> 8 == BRAILLE >> 8)
        return (Appearance){.parts = braille_parts(glyph & 0xff), .fine = true, .cover = dot_cover};
    if (glyph >= LIGHT_SHADE && glyph <= DARK_SHADE)
        return (Appearance){.parts = APPEARANCE_ALL_PARTS,
                            .cover = (float)(glyph - LIGHT_SHADE + 1) / 4};
    if (glyph >= U'▁' && glyph <= U'▇')
        return (Appearance){.parts = eighths_parts[glyph - U'▁'], .cover = 1};
    if (glyph < COUNT_OF(stroke_parts) && stroke_parts[glyph])
        return (Appearance){.parts = stroke_parts[glyph], .fine = true, .cover = stroke_cover};

    const BlockShape block = block_shape(glyph);

    if (block.rows > 0)
        return (Appearance){.parts = block_parts(block), .cover = 1};

    /* Any other character: all that matters is that it is unlike the rest. */
    return (Appearance){.parts = (uint8_t)(glyph % 251 + 1), .fine = true, .cover = stroke_cover};
}

static WeightedColor mix(WeightedColor from, WeightedColor to, float share)
{
    return (WeightedColor){lerp(from.r, to.r, share), lerp(from.g, to.g, share),
                           lerp(from.b, to.b, share)};
}

Appearance appearance_of(const WeightedPalette *palette, const Cell *cell)
{
    const WeightedColor back = weighted_ink(palette, cell->background);

    if (cell->glyph == ' ')
        return (Appearance){.on = back, .off = back};

    const WeightedColor front = weighted_foreground(palette, cell);
    Appearance appearance = shape_of(cell->glyph);

    appearance.off = back;
    appearance.on = mix(back, front, appearance.cover);
    return appearance;
}

static float share_of(unsigned parts)
{
    static const uint8_t bits[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    return (float)(bits[parts & 0xf] + bits[parts >> 4]) / PARTS;
}

float cell_error(const Appearance *a, const Appearance *b)
{
    const float both = share_of(a->parts & b->parts);
    const float only_a = share_of(a->parts) - both;
    const float only_b = share_of(b->parts) - both;

    return both * color_error(a->on, b->on) + only_a * color_error(a->on, b->off) +
           only_b * color_error(a->off, b->on) +
           (1 - both - only_a - only_b) * color_error(a->off, b->off);
}

WeightedColor appearance_mean(const Appearance *appearance)
{
    return mix(appearance->off, appearance->on, share_of(appearance->parts));
}

float cell_flat_error(const Appearance *appearance, WeightedColor color)
{
    return lerp(color_error(appearance->off, color), color_error(appearance->on, color),
                share_of(appearance->parts));
}

float appearance_foreground_share(const Appearance *appearance)
{
    return share_of(appearance->parts) * appearance->cover;
}

Glyph block_inverse(Glyph glyph)
{
    const BlockShape shape = block_shape(glyph);

    /* A screen that has these two may lack their inverses, which are far newer. */
    if (shape.rows == 0 || glyph == U'▂' || glyph == U'▆')
        return GLYPH_NONE;
    return block_glyph(block_complement(shape));
}
