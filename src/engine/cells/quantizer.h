/* Chooses the palette entries that best show a colour. Each colour is computed when it is first
 * needed, and then cached in a table.
 *
 * The xterm colour cube has no level between 0 and 95, so the nearest entry to a dim colour is a
 * grey. The quantizer therefore weights hue above brightness, and the glyph shows the dimness. */
#pragma once

#include "canvas/rgba.h"
#include "cells/grid.h"
#include "cells/view.h"

#include <stdbool.h>
#include <stdint.h>

/* An entry of the terminal's palette. Black is always shown as the background, so the palette's two
 * blacks are reused: 0 means the background, and 16 means the terminal's default foreground. */
typedef uint8_t ColorIndex;

enum { INDEX_BACKGROUND = 0, INDEX_FOREGROUND = 16, INDEX_COUNT = 256 };
enum {
    INDEX_RED = 1,
    INDEX_DIM_YELLOW = 3,
    INDEX_GREEN = 10,
    INDEX_YELLOW,
    INDEX_BLUE,
    INDEX_CYAN = 14
};

/* How much of a cell the foreground fills. */
typedef enum { SHADE_NONE, SHADE_LIGHT, SHADE_MEDIUM, SHADE_DARK, SHADE_FULL } Shade;

static const Glyph shade_glyphs[] = {' ', U'░', U'▒', U'▓', U'█'};

/* The share of a cell that each shade appears to fill. */
static const float shade_coverage[] = {0, 0.27F, 0.52F, 0.77F, 1};

typedef struct {
    ColorIndex front, back; /* mixed by `shade`, these two fill a cell with the colour */
    ColorIndex solid;       /* the best single entry, which may be the background */
    uint8_t shade;          /* a Shade */
} ShadeMix;

/* Most colours are needed only as a solid ink, which is much faster to find than a shade. So the
 * table is filled in two steps. A mix whose `front` is INDEX_BACKGROUND has not been computed yet.
 * If its `shade` is SOLID_ONLY, its `solid` is already known. */
enum { SOLID_ONLY = SHADE_FULL + 1 };

enum {
    QUANTIZER_LEVELS = 32,
    QUANTIZER_SIZE = QUANTIZER_LEVELS * QUANTIZER_LEVELS * QUANTIZER_LEVELS
};

/* The inks that are sent for an entry of the palette. */
typedef struct {
    Ink foreground, background;
    Ink solid;       /* the value for `Cell.solid` */
    bool needs_bold; /* as a foreground */
} SentInks;

typedef struct {
    ColorDepth depth;
    bool avoids_grain; /* shades look stippled, and there are enough colours to use few shades */
    Ink background;
    Rgb backdrop;        /* the colour of `background` */
    bool on_paper;       /* the backdrop is light, so colours cover it instead of adding to it */
    bool avoids_stains;  /* see View */
    bool avoids_brights; /* bright black, green, yellow, blue and cyan may have other colours */
    float least_level;   /* the grey level that has the backdrop's luminance; 0 on paper */
    Rgba colors[INDEX_COUNT]; /* the colour of each entry */
    SentInks inks[INDEX_COUNT];
    bool is_excluded[INDEX_COUNT];     /* never to be chosen */
    ShadeMix mixes[QUANTIZER_SIZE];    /* all zero until asked for */
    ColorIndex sparks[QUANTIZER_SIZE]; /* likewise */
} Quantizer;

/* NULL if memory runs out. Release it with free. */
Quantizer *quantizer_create(const View *view);
bool quantizer_suits(const Quantizer *quantizer, const View *view);
ShadeMix quantizer_compute_mix(const Quantizer *quantizer, size_t entry);
ColorIndex quantizer_compute_solid(const Quantizer *quantizer, size_t entry);
ColorIndex quantizer_compute_spark(const Quantizer *quantizer, size_t entry);

/* How a clamped, premultiplied colour looks on the backdrop. On a dark backdrop, the range of
 * brightness starts at the backdrop's brightness, and only faint light is tinted by the backdrop.
 * The palette has few tinted greys, so smoke would be blotchy if it were simply added to the
 * backdrop. */
static inline Rgba quantizer_over_backdrop(const Quantizer *quantizer, Rgba color)
{
    const float untinted_from = 0.2F;
    const Rgba backdrop = quantizer->colors[INDEX_BACKGROUND];
    const float level = rgba_brightness(color);

    if (quantizer->on_paper)
        return color + backdrop * (1 - at_least(color[ALPHA], level));

    const float share =
        1 / at_least(level, untinted_from); /* the backdrop that is covered per unit of level */

    return rgba_clamp(color * (1 + share * quantizer->least_level * (1 - level)) +
                      backdrop * (1 - share * level));
}

/* Like quantizer_over_backdrop, for a dot or a character. On paper, those keep their colour so that
 * they stay visible. */
static inline Rgba quantizer_spark_over_backdrop(const Quantizer *quantizer, Rgba color)
{
    return quantizer->on_paper ? color : quantizer_over_backdrop(quantizer, color);
}

/* Whether the colour is dim light or thin paint, which would look like a dark stain if it filled a
 * cell of a light screen. */
static inline bool quantizer_would_stain(const Quantizer *quantizer, Rgba color)
{
    const float clean_from = 0.7F;

    return quantizer->avoids_stains && at_least(rgba_brightness(color), color[ALPHA]) < clean_from;
}

static inline bool quantizer_is_too_dark(const Quantizer *quantizer, Rgba color)
{
    return rgba_luminance(color) < quantizer->least_level * quantizer->least_level;
}

/* Deep red or blue can be darker than a dark backdrop. This raises the other channels toward the
 * backdrop, so that the colour does not look like a hole. */
static inline Rgba quantizer_lifted(const Quantizer *quantizer, Rgba color)
{
    const float least = quantizer->least_level * quantizer->least_level;

    if (least > 0)
        color = rgba_max(color, quantizer->colors[INDEX_BACKGROUND] *
                                    (least / at_least(rgba_luminance(color), least)));
    return color;
}

/* For DEPTH_TRUE. */
static inline Ink quantizer_exact(const Quantizer *quantizer, Rgba color)
{
    return ink_exact(rgba_to_rgb(quantizer_lifted(quantizer, color)));
}

/* The colour of a mix, seen from a distance. */
static inline Rgba quantizer_mixture(const Quantizer *quantizer, const ShadeMix *mix)
{
    return rgba_mix(quantizer->colors[mix->back], quantizer->colors[mix->front],
                    shade_coverage[mix->shade]);
}

/* The index of a colour in the tables. `color` must be clamped, here and in the functions below. */
static inline size_t quantizer_entry(Rgba color)
{
    const Rgba scaled = color * (QUANTIZER_LEVELS - 1) + 0.5F;
    const int entry =
        ((int)scaled[RED] * QUANTIZER_LEVELS + (int)scaled[GREEN]) * QUANTIZER_LEVELS +
        (int)scaled[BLUE];

    return (size_t)entry;
}

static inline const ShadeMix *quantizer_mix(Quantizer *quantizer, Rgba color)
{
    const size_t entry = quantizer_entry(color);

    if (quantizer->mixes[entry].front == INDEX_BACKGROUND)
        quantizer->mixes[entry] = quantizer_compute_mix(quantizer, entry);
    return &quantizer->mixes[entry];
}

/* The `solid` of the colour's mix, without searching for a shade. */
static inline ColorIndex quantizer_solid(Quantizer *quantizer, Rgba color)
{
    const size_t entry = quantizer_entry(color);
    ShadeMix *mix = &quantizer->mixes[entry];

    if (mix->front == INDEX_BACKGROUND && mix->shade != SOLID_ONLY)
        *mix = (ShadeMix){.solid = quantizer_compute_solid(quantizer, entry), .shade = SOLID_ONLY};
    return mix->solid;
}

/* A dot is small, so it is shown brighter than it is. */
static inline Rgba quantizer_brightened(Rgba color)
{
    const float dimmest = 0.42F;
    const float brightest_from = 0.7F;
    const float level = rgba_brightness(color);
    const Rgba hue = level > 0 ? color / level : rgba_grey(1);

    return hue * lerp(dimmest, 1, at_most(level / brightest_from, 1));
}

/* The best entry for a dot or a character. It is never the background, and never too dim to see.
 * Unlike the functions above, this takes the colour as drawn, not as it looks on the backdrop. The
 * colour is brightened before it is rounded, or its hue would flicker as it fades. */
static inline ColorIndex quantizer_spark(Quantizer *quantizer, Rgba color)
{
    const size_t entry = quantizer_entry(quantizer_brightened(color));

    if (quantizer->sparks[entry] == INDEX_BACKGROUND)
        quantizer->sparks[entry] = quantizer_compute_spark(quantizer, entry);
    return quantizer->sparks[entry];
}

/* The nearest grey among the 256 colours, or the background if that is at least as near. */
ColorIndex quantizer_grey(const Quantizer *quantizer, float level);

/* Whether the entry can be a background. With 8 colours, bright colours need bold, which applies
 * only to the foreground. */
static inline bool quantizer_can_back(const Quantizer *quantizer, ColorIndex index)
{
    return index != INDEX_FOREGROUND && (quantizer->depth != DEPTH_8 || index < 8);
}

/* The entry itself, or the nearest entry that can be a background and is not olive or brown. */
static inline ColorIndex quantizer_for_back(const Quantizer *quantizer, ColorIndex index)
{
    if (quantizer_can_back(quantizer, index))
        return index;
    if (index == INDEX_YELLOW)
        return INDEX_RED;
    return index == INDEX_FOREGROUND ? INDEX_BACKGROUND : (ColorIndex)(index - 8);
}

static inline void quantizer_set_cell(const Quantizer *quantizer, Glyph glyph, ColorIndex front,
                                      ColorIndex back, Cell *cell)
{
    *cell = (Cell){.glyph = glyph,
                   .foreground = quantizer->inks[front].foreground,
                   .background = quantizer->inks[back].background,
                   .bold = quantizer->inks[front].needs_bold};
}
