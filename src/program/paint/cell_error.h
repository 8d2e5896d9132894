/* Estimates how a cell looks from a distance, and how different two cells look. */
#pragma once

#include "canvas/rgba.h"
#include "cells/grid.h"

/* A colour whose channels are scaled by the eye's sensitivity. Black to white is a distance of
 * 255. */
typedef Rgba WeightedColor;

enum { APPEARANCE_ALL_PARTS = 0xff, BACKDROP = 0 };

/* What a glyph covers in a cell that is divided into eight parts, two across and four down. */
typedef struct {
    float cover;     /* how much of each touched part is foreground */
    uint8_t parts;   /* a bit for each part that the glyph touches, in reading order */
    bool fine;       /* dots or strokes, not blocks */
    bool invertible; /* a block that has an inverse */
} Imprint;

/* A cell as eight parts. The imprint's parts have the colour `on`, and the rest have `off`. */
typedef struct {
    WeightedColor on, off;
    Imprint imprint;
} Appearance;

/* The table of imprints covers ASCII, and then everything from the first block to the end of
 * braille. */
enum { LISTED_ASCII = 0x80, FIRST_LISTED = 0x2580, LISTED_IMPRINTS = LISTED_ASCII + 0x380 };

/* Lookup tables for the functions below. */
typedef struct {
    WeightedColor colors[1 + 256]; /* the current frame's backdrop, then the indexed inks */
    Imprint imprints[LISTED_IMPRINTS];
    float shares[APPEARANCE_ALL_PARTS + 1]; /* the share of a cell that each set of parts covers */
} WeightedPalette;

/* The backdrop is black at first. */
void weighted_palette_init(WeightedPalette *palette);

Imprint imprint_of(Glyph glyph);

static const WeightedColor channel_weights = {0.55F, 0.74F, 0.387F};

static inline WeightedColor weighted_color(Rgb color)
{
    return (WeightedColor){color.r, color.g, color.b} * channel_weights;
}

/* The default ink counts as the backdrop. */
static inline WeightedColor weighted_ink(const WeightedPalette *palette, Ink ink)
{
    if (ink & INK_EXACT)
        return weighted_color((Rgb){(uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink});
    return palette->colors[ink_index(ink) + ink / INK_INDEXED];
}

/* The default foreground counts as light grey, or white in bold. Bold brightens the first 8
 * inks. */
static inline WeightedColor weighted_foreground(const WeightedPalette *palette, const Cell *cell)
{
    const Ink ink = cell->foreground;

    if ((ink >= ink_indexed(8)) | (cell->glyph == ' ')) /* one branch, which is predicted */
        return weighted_ink(palette, ink);
    if (ink == INK_DEFAULT)
        return (cell->bold ? 255.0F : 200.0F) * channel_weights;
    return weighted_ink(palette, cell->bold ? ink + 8 : ink);
}

static inline float color_error(WeightedColor a, WeightedColor b)
{
    return rgba_squared(a - b);
}

static inline Imprint listed_imprint(const WeightedPalette *palette, Glyph glyph)
{
    const bool is_ascii = glyph < LISTED_ASCII;
    const Glyph place = glyph - FIRST_LISTED;

    if (!(is_ascii | (place < LISTED_IMPRINTS - LISTED_ASCII)))
        return imprint_of(glyph);
    return palette->imprints[is_ascii ? glyph : LISTED_ASCII + place];
}

static inline Appearance appearance_of(const WeightedPalette *palette, const Cell *cell)
{
    const Imprint imprint = listed_imprint(palette, cell->glyph);
    const WeightedColor back = weighted_ink(palette, cell->background);

    return (Appearance){rgba_mix(back, weighted_foreground(palette, cell), imprint.cover), back,
                        imprint};
}

static inline WeightedColor appearance_mean(const WeightedPalette *palette,
                                            const Appearance *appearance)
{
    return rgba_mix(appearance->off, appearance->on, palette->shares[appearance->imprint.parts]);
}

static inline WeightedColor squares_between(WeightedColor a, WeightedColor b)
{
    return (a - b) * (a - b);
}

/* The mean squared distance: 0 for cells that look alike, 65025 from black to white. */
static inline float cell_error(const WeightedPalette *palette, const Appearance *a,
                               const Appearance *b)
{
    const float both = palette->shares[a->imprint.parts & b->imprint.parts];
    const float only_a = palette->shares[a->imprint.parts] - both;
    const float only_b = palette->shares[b->imprint.parts] - both;
    const WeightedColor squares = both * squares_between(a->on, b->on) +
                                  only_a * squares_between(a->on, b->off) +
                                  only_b * squares_between(a->off, b->on) +
                                  (1 - both - only_a - only_b) * squares_between(a->off, b->off);

    return squares[RED] + squares[GREEN] + squares[BLUE];
}

/* The block that covers exactly the parts that `glyph` does not. Its imprint must be invertible. */
Glyph block_inverse(Glyph glyph);
