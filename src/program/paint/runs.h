/* When bytes are scarce, runs of one colour make a coarse picture where single cells make noise. */
#pragma once

#include "paint/dirty_cell.h"

/* Finds runs of cells that are best painted in one flat colour, and sets each one's `run`. It takes
 * only the first cells that lie side by side, and returns how many those are. */
size_t runs_find(const WeightedPalette *palette, DirtyCell *cells, size_t most, float price);
