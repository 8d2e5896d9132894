/* When bytes are scarce, runs of one colour make a coarse picture where single cells make noise. */
#pragma once

#include "paint/dirty_cell.h"

enum { LONGEST_STRETCH = 256 };

/* Finds runs of cells that are best painted in one flat colour. It takes only the first cells that
 * lie side by side, and returns how many those are. `runs` gets what to paint each of them with, or
 * GLYPH_NONE outside a run. */
size_t runs_find(const WeightedPalette *palette, const DirtyCell *cells, size_t most, float price,
                 Cell runs[LONGEST_STRETCH]);
