/* Finds the two inks, and the shade of one on the other, that come nearest to a colour. */
#pragma once

#include "cells/mismatch.h"
#include "cells/quantizer.h"

/* The inks that are worth trying for a colour. The first is the background. */
typedef struct {
    Swatches colors;
    ColorIndex indices[MOST_SWATCHES];
} Candidates;

/* `solid` is the best single ink. It stands unless a shade's mismatch and grain together come to
 * less than its `cost`. */
ShadeMix shade_search(const Quantizer *quantizer, const Wanted *wanted,
                      const Candidates *candidates, ColorIndex solid, float cost);

/* What a shade on that ink costs for being grainy, for each unit of mean squared contrast. */
float shade_grain_cost(const Quantizer *quantizer, ColorIndex back);
