/* Finds runs of dirty cells to paint in one flat colour. When bytes are scarce, runs give a coarse
 * picture, whereas single cells give noise. */
#pragma once

#include "paint/dirty_cell.h"

enum { LONGEST_STRETCH = 256 };

/* Handles the first stretch of adjacent cells in `cells`, and returns its length, which is at most
 * `most`. For each of those cells, `runs` gets the cell to paint, or GLYPH_NONE if it is in no
 * run. */
size_t runs_find(const WeightedPalette *palette, const DirtyCell *cells, size_t most, float price,
                 Cell runs[LONGEST_STRETCH]);
