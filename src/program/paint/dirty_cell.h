/* A cell that is not as wanted: how much that matters, and the cheapest way to mend it. */
#pragma once

#include "paint/cell_error.h"
#include "paint/estimate.h"

typedef struct {
    uint16_t col, row;
    float error;           /* as cell_error gives it */
    float weight;          /* grows as it waits, so that no ghost stays and no part starves */
    Appearance appearance; /* as wanted */
    const Cell *wanted;
    Cell run; /* what runs_find would paint it with; GLYPH_NONE outside a run */
} DirtyCell;

/* Fills in the error, weight and appearance of one that has been passed over for so many frames. */
void dirty_cell_weigh(DirtyCell *dirty, const WeightedPalette *palette, const Cell *shown,
                      unsigned frames);

/* Whether it looks like the backdrop. */
bool dirty_cell_is_empty(const WeightedPalette *palette, const Cell *cell);

typedef struct {
    Cell cell;
    float loss; /* the error that it leaves, plus the price of its bytes */
} Candidate;

/* `price` is the error that one byte must remove. The candidate may borrow the colours in force,
 * swap the two of a block, or flatten it. Reaching the cell is not counted. */
Candidate candidate_best(const WeightedPalette *palette, const Estimate *estimate,
                         const DirtyCell *dirty, float price);

/* Finds runs of cells that are best painted in one flat colour, and sets each one's `run`. When
 * bytes are scarce, such runs make a coarse picture where single cells make noise. It takes only
 * the first cells that lie side by side, and returns how many those are. */
size_t runs_find(const WeightedPalette *palette, DirtyCell *cells, size_t most, float price);
