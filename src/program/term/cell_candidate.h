/* The cheapest way to bring one cell near enough to what is wanted. */
#pragma once

#include "term/cell_error.h"
#include "term/estimate.h"

/* A cell that is not as wanted. */
typedef struct {
    uint16_t col, row;
    float error;
    float weight; /* grows as it waits, so that no ghost stays and no part starves */
    const Cell *wanted;
    Appearance appearance; /* as wanted */
    Cell run; /* what the run that it is in is painted with; GLYPH_NONE outside one */
} DirtyCell;

typedef struct {
    Cell cell;
    float loss; /* the error that it leaves, plus the price of its bytes */
} Candidate;

/* `price` is the error that one byte must remove. The candidate may borrow the colours in force,
 * swap the two of a block, or flatten it. Reaching the cell is not counted. */
Candidate candidate_best(const WeightedPalette *palette, const Estimate *estimate, const DirtyCell *dirty,
                         float price);

