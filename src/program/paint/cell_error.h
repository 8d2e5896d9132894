/* How a cell looks from a step back, and how far apart two appearances are. */
#pragma once

#include "canvas/rgba.h"
#include "cells/grid.h"

/* Scaled by how much the eye minds each channel: black to white is a distance of 255. */
typedef Rgba WeightedColor;

enum { APPEARANCE_ALL_PARTS = 0xff, BACKDROP = 0 };

/* Where a glyph has its ink, in eight parts: two across and four down. */
typedef struct {
    float cover;     /* how much of a part that it touches is foreground */
    uint8_t parts;   /* those that it touches: a bit each, in reading order */
    bool fine;       /* dots or strokes, not blocks */
    bool invertible; /* a block that has an inverse */
} Imprint;

/* Eight parts, each in one of two colours. */
typedef struct {
    WeightedColor on, off;
    Imprint imprint;
} Appearance;

/* Imprints are listed for ASCII, and then from the first block to the last of braille. */
enum { LISTED_ASCII = 0x80, FIRST_LISTED = 0x2580, LISTED_IMPRINTS = LISTED_ASCII + 0x380 };

/* What is worked out once, for the functions below. */
typedef struct {
    WeightedColor colors[1 + 256]; /* the backdrop of the frame in hand, then the indexed inks */
    Imprint imprints[LISTED_IMPRINTS];
    float shares[APPEARANCE_ALL_PARTS + 1]; /* of a cell, that some parts are */
} WeightedPalette;

/* The backdrop is black at first. */
void weighted_palette_init(WeightedPalette *palette);

Imprint imprint_of(Glyph glyph);

static const WeightedColor channel_weights = {0.55F, 0.74F, 0.387F};

static inline WeightedColor weighted_color(Rgb color)
{
    return (WeightedColor){color.r, color.g, color.b} * channel_weights;
}

/* The terminal's own colour is taken for the backdrop. */
static inline WeightedColor weighted_ink(const WeightedPalette *palette, Ink ink)
{
    if (ink & INK_EXACT)
        return weighted_color((Rgb){(uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink});
    return palette->colors[ink_index(ink) + ink / INK_INDEXED];
}

/* Here it is taken for light grey, or white in bold. Bold makes the first 8 inks the second 8. */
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

/* The block that covers just what this one leaves bare. Its imprint must be invertible. */
Glyph block_inverse(Glyph glyph);
