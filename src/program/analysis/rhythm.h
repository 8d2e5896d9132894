/* Predicts the next onset from the rhythm of the last few seconds. */
#pragma once

#include "analysis/band_filters.h"

/* In slices: from a beat at 300 a minute to a bar of four at 75. */
enum { SHORTEST_PERIOD = SLICES_A_SECOND / 5, LONGEST_PERIOD = SLICES_A_SECOND * 16 / 5 };

/* Starts zeroed. The arrays are indexed by lag. */
typedef struct {
    float mean, variance;
    float history[LONGEST_PERIOD]; /* with the mean subtracted */
    float correlations[LONGEST_PERIOD];
} Rhythm;

/* Adds a slice's flux. Returns the flux that was predicted for the slice, in standard deviations
 * above the mean. */
float rhythm_add(Rhythm *rhythm, float flux);
