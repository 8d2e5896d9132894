/* The characters of the font that pictures are written in. */
#pragma once

#include "raster/stencil.h"

#include <stdbool.h>

/* The first row of capitals, of small letters, and of what hangs below them. */
enum { CELL_FONT_CAPITALS = 3, CELL_FONT_SMALL = 6, CELL_FONT_TAILS = 13 };

/* False if it lacks the character. It has printable ASCII, usual symbols, katakana, and those
 * Latin, Greek and Cyrillic capitals that look like no other. */
bool cell_font_character(uint32_t point, Stencil *stencil);
