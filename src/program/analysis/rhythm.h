/* Foretells the next onset from the rhythm of the last few seconds. */
#pragma once

#include "analysis/band_filters.h"

/* In slices: from a beat at 300 a minute to a bar of four at 75. */
enum { SHORTEST_PERIOD = SLICES_A_SECOND / 5, LONGEST_PERIOD = SLICES_A_SECOND * 16 / 5 };

/* Starts zeroed. The arrays go by lag. */
typedef struct {
    float mean, variance;
    float history[LONGEST_PERIOD]; /* less the mean */
    float correlations[LONGEST_PERIOD];
} Rhythm;

/* Takes a slice's flux. Gives how far above its mean the rhythm expected it to be, in standard
 * deviations. */
float rhythm_add(Rhythm *rhythm, float flux);
