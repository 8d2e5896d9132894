/* How a screen can best show a colour, worked out once for each and looked up from then on.
 *
 * The xterm cube has no level between 0 and 95, so the nearest entry to a dim colour is a grey.
 * Here hue counts for more than brightness, and dimness is left to the glyph. */
#pragma once

#include "canvas/rgba.h"
#include "cells/grid.h"
#include "cells/view.h"

#include <stdbool.h>
#include <stdint.h>

/* An entry of the terminal's palette. Black is left to the background, so the palette's two blacks
 * stand for the background and for the terminal's own foreground. */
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

/* And how much it seems to. */
static const float shade_coverage[] = {0, 0.27F, 0.52F, 0.77F, 1};

typedef struct {
    ColorIndex front, back; /* mixed by `shade`, they fill a cell with the colour */
    ColorIndex solid;       /* the best single one, which may be the background */
    uint8_t shade;          /* a Shade */
} ShadeMix;

/* Most colours are wanted only as a solid ink, which is far quicker to find than a shade. So in the
 * table the rest of a mix is unknown while its front is the background, and this in place of its
 * shade says that the solid is known. */
enum { SOLID_ONLY = SHADE_FULL + 1 };

enum {
    QUANTIZER_LEVELS = 32,
    QUANTIZER_SIZE = QUANTIZER_LEVELS * QUANTIZER_LEVELS * QUANTIZER_LEVELS
};

/* What is sent for an entry of the palette. */
typedef struct {
    Ink foreground, background;
    Ink solid;       /* for a Cell's */
    bool needs_bold; /* as a foreground */
} SentInks;

typedef struct {
    ColorDepth depth;
    bool avoids_grain; /* shades are stippled, and there are colours enough to do with few */
    Ink background;
    Rgb backdrop;        /* how that looks */
    bool on_paper;       /* it is light, so that paint covers it instead of lighting it */
    bool avoids_stains;  /* see View */
    bool avoids_brights; /* bright black, green, yellow, blue and cyan may not look like those */
    float least_level;   /* of the darkest grey that is no darker than it; 0 on paper */
    Rgba colors[INDEX_COUNT]; /* how each looks */
    SentInks inks[INDEX_COUNT];
    bool is_barred[INDEX_COUNT];       /* never to be chosen */
    ShadeMix mixes[QUANTIZER_SIZE];    /* all zero until asked for */
    ColorIndex sparks[QUANTIZER_SIZE]; /* likewise */
} Quantizer;

/* NULL if memory runs out. Release it with free. */
Quantizer *quantizer_create(const View *view);
bool quantizer_suits(const Quantizer *quantizer, const View *view);
ShadeMix quantizer_compute_mix(const Quantizer *quantizer, size_t entry);
ColorIndex quantizer_compute_solid(const Quantizer *quantizer, size_t entry);
ColorIndex quantizer_compute_spark(const Quantizer *quantizer, size_t entry);

/* How a clamped, premultiplied colour looks on the backdrop. On a dark one its range of brightness
 * starts at the backdrop's, and only faint light takes a tint: the palette has few tinted greys, so
 * smoke that was added to a theme's colour would be blotched. */
static inline Rgba quantizer_over_backdrop(const Quantizer *quantizer, Rgba color)
{
    const float untinted_from = 0.2F;
    const Rgba backdrop = quantizer->colors[INDEX_BACKGROUND];
    const float level = rgba_brightness(color);

    if (quantizer->on_paper)
        return color + backdrop * (1 - at_least(color[ALPHA], level));

    const float share =
        1 / at_least(level, untinted_from); /* of the cover, for each unit of level */

    return rgba_clamp(color * (1 + share * quantizer->least_level * (1 - level)) +
                      backdrop * (1 - share * level));
}

/* The same for a dot or a character, which on paper keeps its colour so as to be seen. */
static inline Rgba quantizer_spark_over_backdrop(const Quantizer *quantizer, Rgba color)
{
    return quantizer->on_paper ? color : quantizer_over_backdrop(quantizer, color);
}

/* Light or thin paint that would be a dark stain, if it filled a cell of a light screen. */
static inline bool quantizer_would_stain(const Quantizer *quantizer, Rgba color)
{
    const float clean_from = 0.7F;

    return quantizer->avoids_stains && at_least(rgba_brightness(color), color[ALPHA]) < clean_from;
}

static inline bool quantizer_is_too_dark(const Quantizer *quantizer, Rgba color)
{
    return rgba_luminance(color) < quantizer->least_level * quantizer->least_level;
}

/* Deep red or blue can be darker than a dark backdrop, which then shows in the other channels. */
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

/* How a mix looks from afar. */
static inline Rgba quantizer_mixture(const Quantizer *quantizer, const ShadeMix *mix)
{
    return rgba_mix(quantizer->colors[mix->back], quantizer->colors[mix->front],
                    shade_coverage[mix->shade]);
}

/* `color` must be clamped, here and in the next three. */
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

/* The `solid` of its mix. */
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

/* The best colour for a dot or a character: never the background, and never too dim to see. Unlike
 * the others it takes the colour as drawn, not as it looks on the backdrop. It is brightened before
 * it is rounded to an entry, or its hue would waver as it fades. */
static inline ColorIndex quantizer_spark(Quantizer *quantizer, Rgba color)
{
    const size_t entry = quantizer_entry(quantizer_brightened(color));

    if (quantizer->sparks[entry] == INDEX_BACKGROUND)
        quantizer->sparks[entry] = quantizer_compute_spark(quantizer, entry);
    return quantizer->sparks[entry];
}

/* The grey of the 256 that is nearest to this level, or the background if that is as near. */
ColorIndex quantizer_grey(const Quantizer *quantizer, float level);

/* With 8 colours the bright ones are bold, which a background cannot be. */
static inline bool quantizer_can_back(const Quantizer *quantizer, ColorIndex index)
{
    return index != INDEX_FOREGROUND && (quantizer->depth != DEPTH_8 || index < 8);
}

/* The colour itself, or the nearest that can be a background and is not muddy. */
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
