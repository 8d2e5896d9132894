/* Computes the gradient that colours a text which has no colours of its own. */
#pragma once

#include "cells/quantizer.h"
#include "picture/mosaic.h"

enum { TEXT_GRADIENT_STEPS = 64 };

/* `colors` are the colours to draw with. With a palette they are greys, which the tone map turns
 * into the palette's colours. That keeps a character within the palette when it dims or flashes. */
typedef struct {
    size_t count; /* 0 leaves the text's colours unchanged */
    Rgb colors[TEXT_GRADIENT_STEPS];
    float first, last; /* where the text begins and ends along the diagonal, in columns */
} TextGradient;

/* Uses the view's palette, or else its text_colors. Colours that are not legible on the backdrop
 * are left out. */
TextGradient text_gradient_for(const View *view, const Mosaic *text);

/* The colour at a position in cells, such as a tile's centre. The gradient's count must not be
 * 0. */
Rgb text_gradient_at(const TextGradient *gradient, float col, float row);

/* The cell for a letter in a colour of the gradient. `color` must already be tone mapped. */
Cell text_gradient_cell(Quantizer *quantizer, Glyph glyph, Rgba color);

/* Colours the tiles of a new mosaic with the gradient, if the mosaic is a plain text. */
void text_gradient_apply(const View *view, Mosaic *text);
