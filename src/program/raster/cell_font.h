/* The bitmap font of GIF, WebP and PNG recordings. */
#pragma once

#include "raster/stencil.h"

#include <stdbool.h>

/* The top row of capitals, of small letters, and of descenders. */
enum { CELL_FONT_CAPITALS = 3, CELL_FONT_SMALL = 6, CELL_FONT_TAILS = 13 };

/* Returns false if the font lacks the character. The font has printable ASCII, common symbols,
 * katakana, and the Latin, Greek and Cyrillic capitals that resemble no other letter. */
bool cell_font_character(uint32_t point, Stencil *stencil);
