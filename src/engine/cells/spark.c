/* Chooses the colours of a cell that shows a dot or a character, at any colour depth. */
#include "cells/glyphs.h"

/* A dot is small, so even in true colour it is shown with at least this brightness. */
static const float dimmest_exact = 0.25F;

/* A solid background is used only if it is at most this much brighter than the wanted colour. */
static const float background_excess = 0.1F;

/* On a screen that may be light, a colour with every channel above this uses the terminal's default
 * foreground. */
static const float palest = 0.72F;

static void set_exact(const Quantizer *quantizer, Glyph glyph, Rgba color, const Rgba *behind,
                      Cell *cell)
{
    const float level = at_least(rgba_brightness(color), FAINTEST);
    const Rgba spark = color * (lerp(dimmest_exact, 1, level) / level);
    const bool backed = behind && rgba_brightness(*behind) >= FAINTEST;

    *cell = (Cell){
        .glyph = glyph,
        .foreground = quantizer_exact(quantizer, quantizer_spark_over_backdrop(quantizer, spark)),
        .background = backed
                          ? quantizer_exact(quantizer, quantizer_over_backdrop(quantizer, *behind))
                          : quantizer->background,
    };
}

static ColorIndex backing(Quantizer *quantizer, Rgba behind)
{
    const Rgba wanted = quantizer_over_backdrop(quantizer, behind);
    const ColorIndex solid = quantizer_solid(quantizer, wanted);
    const float excess = rgba_brightness(quantizer->colors[solid]) - rgba_brightness(wanted);

    return excess < background_excess ? quantizer_for_back(quantizer, solid)
                                      : quantizer_mix(quantizer, wanted)->back;
}

void glyphs_spark(Quantizer *quantizer, Glyph glyph, Rgba color, const Rgba *behind, Cell *cell)
{
    if (behind && quantizer_would_stain(quantizer, *behind))
        behind = NULL;
    if (quantizer->depth == DEPTH_TRUE)
        set_exact(quantizer, glyph, color, behind, cell);
    else
        quantizer_set_cell(quantizer, glyph, quantizer_spark(quantizer, color),
                           behind ? backing(quantizer, *behind) : INDEX_BACKGROUND, cell);

    /* Bold makes dots and strokes thicker, and so brighter. It is not used with the first 8 inks,
     * because it changes their colour. */
    cell->bold |= quantizer->depth >= DEPTH_256 || ink_index(cell->foreground) >= 8;
    if (quantizer->avoids_stains && cell->background == INK_DEFAULT &&
        at_most(color[RED], at_most(color[GREEN], color[BLUE])) > palest)
        cell->foreground = INK_DEFAULT;
}
