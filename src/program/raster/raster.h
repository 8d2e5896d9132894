/* Converts cells to pixels, as a terminal with xterm's colours would show them. */
#pragma once

#include "cells/grid.h"
#include "image/bitmap.h"
#include "raster/stencil.h"

/* Draws one opaque cell of the frame, with its top left corner at pixel (x, y). Returns false if
 * the font has nothing similar to its character. */
bool raster_cell(const Grid *frame, size_t col, size_t row, Bitmap *bitmap, size_t x, size_t y);

typedef struct {
    Rgb front, back;
    Rgb mean;
    bool is_flat; /* all its pixels are alike */
} CellColors;

CellColors raster_colors(const Cell *cell, Rgb backdrop);
