/* Distinguishes changing sound, such as music or speech, from hiss, hum and other steady noise. */
#pragma once

#include "analysis/band_filters.h"

/* Starts zeroed. */
typedef struct {
    Slice block, last_block; /* sums of slices */
    size_t summed;           /* slices of this block so far */
    float changed;           /* the share of recent blocks that differed from the one before */
} Liveliness;

/* Adds a slice. Returns from 0 for steady sound to 1 for sound that keeps changing. */
float liveliness_add(Liveliness *liveliness, const Slice *slice);
