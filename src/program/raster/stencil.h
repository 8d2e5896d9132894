/* How much of each pixel of a cell a character covers. */
#pragma once

#include "base/glyph.h"

#include <stdbool.h>
#include <stdint.h>

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16 };
enum { COVER_HALF = 128, COVER_FULL = 255 };

typedef struct {
    uint8_t cover[CELL_HEIGHT][CELL_WIDTH];
} Stencil;

/* In pixels. `right` and `bottom` are exclusive. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

static inline void stencil_fill(Stencil *stencil, PixelBox box, uint8_t cover)
{
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            stencil->cover[y][x] = cover;
}

/* Both functions below expect an empty stencil. */

/* Blocks, shades, braille and box-drawing characters, as shapes that meet those of the next cell.
 * False for any other character. */
bool shape_stencil(uint32_t point, Stencil *stencil);

/* Draws any character, using the most similar letter and accents that the font has. A wide
 * character is drawn narrow. If there is nothing similar, draws a placeholder and returns false. */
bool letter_stencil(Glyph glyph, bool bold, Stencil *stencil);
