/* Detects the start of a note or drum hit. */
#pragma once

#include "analysis/rhythm.h"

#include <stdbool.h>

enum { ONSET_LAG = 3 }; /* slices that a rise may take */

/* Starts zeroed. Sound that is already playing at the start gives no onset. */
typedef struct {
    size_t slices;                 /* so far */
    size_t resting;                /* slices until there may be another onset */
    size_t trusting;               /* slices for which faint onsets still count */
    float peaks[ONSET_LAG][BANDS]; /* each band's decaying peak in the last few slices */
    float loudest;                 /* the slowly falling peak of any band */
    float usual;                   /* the recent mean of the flux */
    Rhythm rhythm;
} Onsets;

/* Adds a slice, and returns whether it has an onset. `lively` is the result of liveliness_add. */
bool onsets_add(Onsets *onsets, const Slice *slice, float lively);
