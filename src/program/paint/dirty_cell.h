/* A cell that is not as wanted: how much that matters, and the cheapest way to mend it. */
#pragma once

#include "paint/cell_error.h"
#include "paint/estimate.h"

typedef struct {
    WeightedColor mean;     /* of the wanted cell */
    WeightedColor rounding; /* from there to the colour of its source */
    float variance;         /* about the mean */
    uint16_t col, row;
    float error;     /* as cell_error gives it */
    float weight;    /* grows as it waits, so that no ghost stays and no part starves */
    Imprint imprint; /* of the wanted glyph */
    const Cell *wanted;
} DirtyCell;

/* Fills in all but the place and the wanted cell, for one that has been passed over for so many
 * frames. */
void dirty_cell_weigh(DirtyCell *dirty, const WeightedPalette *palette, const Cell *shown,
                      unsigned frames);

/* Whether it looks like the backdrop. */
bool dirty_cell_is_empty(const WeightedPalette *palette, const Cell *cell);

/* The error that is left if it is painted in one colour. */
static inline float dirty_cell_flat_error(const DirtyCell *dirty, WeightedColor color)
{
    return dirty->variance + color_error(dirty->mean, color);
}

typedef struct {
    Cell cell;
    float loss; /* the error that it leaves, plus the price of its bytes */
    float bytes;
} Candidate;

/* `price` is the error that one byte must remove. The candidate may borrow the colours in force,
 * swap the two of a block, or flatten it. Reaching the cell is not counted. Its glyph is GLYPH_NONE
 * if none has a loss below `most_loss`. */
Candidate candidate_best(const WeightedPalette *palette, const Estimate *estimate,
                         const DirtyCell *dirty, float price, float most_loss);
