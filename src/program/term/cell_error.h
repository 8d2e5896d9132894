/* How a cell looks from a step back, and how far apart two such looks are. */
#pragma once

#include "cells/grid.h"

/* Scaled by how much the eye minds each channel: black to white is a distance of 255. */
typedef struct {
    float r, g, b;
} Tone;

/* Eight parts, two across and four down, each in one of two tones. */
typedef struct {
    uint8_t parts; /* those that the glyph touches: a bit each, in reading order */
    bool fine;     /* dots or strokes, not blocks */
    float cover;   /* how much of such a part is foreground */
    Tone on, off;
} Look;

/* Works out the tones of the 256 indexed inks, for the functions below. */
typedef struct {
    Tone indexed[256];
} Tones;

void look_prepare(Tones *tones);

static inline Tone tone_of(Rgb color)
{
    return (Tone){0.55F * (float)color.r, 0.74F * (float)color.g, 0.387F * (float)color.b};
}

/* The terminal's own colour is taken for black here, and for light grey in a foreground. */
static inline Tone look_tone(const Tones *tones, Ink ink)
{
    if (ink == INK_DEFAULT)
        return (Tone){0};
    return ink_is_indexed(ink) ? tones->indexed[ink_index(ink)] : tone_of(ink_rgb(ink, (Rgb){0}));
}

Look look_of(const Tones *tones, const Cell *cell);

/* The mean squared distance: 0 for cells that look alike, 65025 from black to white. */
float look_error(const Look *a, const Look *b);

float look_flat_error(const Look *look, Tone tone);

/* How much of a cell's area an error in its foreground, or in its background, spoils. */
float look_foreground_share(const Look *look);
float look_background_share(const Look *look);

/* The block that covers just what this one leaves bare, or GLYPH_NONE. */
Glyph look_inverse(Glyph glyph);

static inline float tone_error(Tone a, Tone b)
{
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}
