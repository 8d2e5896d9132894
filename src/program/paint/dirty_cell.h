/* A dirty cell is one that the screen shows differently from the wanted frame. These functions
 * weigh its error, and find the cheapest way to fix it. */
#pragma once

#include "paint/cell_error.h"
#include "paint/estimate.h"

typedef struct {
    WeightedColor mean;     /* the mean colour of the wanted cell */
    WeightedColor rounding; /* from `mean` to the colour before quantizing */
    float variance;         /* about the mean */
    uint16_t col, row;
    float error;     /* as cell_error gives it */
    float weight;    /* grows while the cell waits, so that every cell is fixed in the end */
    Imprint imprint; /* of the wanted glyph */
    const Cell *wanted;
} DirtyCell;

/* The caller sets `col`, `row` and `wanted`, and this fills in the rest. `frames` is how long the
 * cell has been waiting. */
void dirty_cell_weigh(DirtyCell *dirty, const WeightedPalette *palette, const Cell *shown,
                      unsigned frames);

/* Whether the cell is a blank in the backdrop's colour. */
bool dirty_cell_is_empty(const WeightedPalette *palette, const Cell *cell);

/* The error that remains if the cell is painted in a single colour. */
static inline float dirty_cell_flat_error(const DirtyCell *dirty, WeightedColor color)
{
    return dirty->variance + color_error(dirty->mean, color);
}

typedef struct {
    Cell cell;
    float loss; /* the error that it leaves, plus the price of its bytes */
    float bytes;
} Candidate;

/* Finds the best cell to send. It may reuse the current colours, swap a block's two colours, or be
 * a single flat colour. `price` is the error that one byte must remove. Moving the cursor is not
 * counted. The result's glyph is GLYPH_NONE if no candidate has a loss below `most_loss`. */
Candidate candidate_best(const WeightedPalette *palette, const Estimate *estimate,
                         const DirtyCell *dirty, float price, float most_loss);
