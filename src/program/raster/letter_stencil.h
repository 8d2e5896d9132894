/* Any character, as the nearest likeness that the font and its accents can make. */
#pragma once

#include "base/glyph.h"
#include "raster/stencil.h"

/* Draws on an empty stencil. A wide character is drawn narrow. */
void letter_stencil(Glyph glyph, bool bold, Stencil *stencil);
