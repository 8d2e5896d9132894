/* The colours that run across a text which has none of its own. */
#pragma once

#include "cells/quantizer.h"
#include "picture/mosaic.h"

enum { TEXT_GRADIENT_STEPS = 64 };

/* Its colours are those to draw with. Under a palette they are greys, which the tone map turns into
 * the palette's colours, so a piece that dims or flashes stays within the palette. */
typedef struct {
    size_t count; /* 0 leaves the text as it was written */
    Rgb colors[TEXT_GRADIENT_STEPS];
    float first, last; /* how far along the slant the text begins and ends, in columns */
} TextGradient;

/* From the view's palette, or else from its text_colors; only what can be read on the backdrop. */
TextGradient text_gradient_for(const View *view, const Mosaic *text);

/* At a point in cells, as a tile's centre is. The gradient must have colours. */
Rgb text_gradient_at(const TextGradient *gradient, float col, float row);

/* A letter in one of its colours, after the tone map. */
Cell text_gradient_cell(Quantizer *quantizer, Glyph glyph, Rgba color);

/* Gives a mosaic that has just been cut its gradient, if it is to have one. */
void text_gradient_apply(const View *view, Mosaic *text);
