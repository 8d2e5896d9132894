/* Finds the two inks, and the shade of one on the other, that best match a colour. */
#pragma once

#include "cells/mismatch.h"
#include "cells/quantizer.h"

/* The inks that are worth trying for a colour. The first is the background. */
typedef struct {
    Swatches colors;
    ColorIndex indices[MOST_SWATCHES];
} Candidates;

/* `solid` is the best single ink, and `cost` is its mismatch. It is the result unless a shade's
 * mismatch and grain add up to less. */
ShadeMix shade_search(const Quantizer *quantizer, const Wanted *wanted,
                      const Candidates *candidates, ColorIndex solid, float cost);

/* The cost of grain for a shade on `back`, per unit of mean squared contrast. */
float shade_grain_cost(const Quantizer *quantizer, ColorIndex back);
