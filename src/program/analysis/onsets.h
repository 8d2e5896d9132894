/* Finds where a note or a drum begins. */
#pragma once

#include "analysis/rhythm.h"

#include <stdbool.h>

enum { ONSET_LAG = 3 }; /* slices that a rise may take */

/* Starts zeroed. What is already sounding then has no onset. */
typedef struct {
    size_t slices;                 /* so far */
    size_t resting;                /* slices until there may be another onset */
    size_t trusting;               /* slices for which the pulse is still trusted */
    float peaks[ONSET_LAG][BANDS]; /* falling amplitudes, after each of the last slices */
    float loudest;                 /* the slowly falling peak of any band */
    float usual;                   /* the recent mean of the flux */
    Rhythm rhythm;
} Onsets;

/* Whether one is found in this slice. `lively` is as liveliness_add() gives it. */
bool onsets_add(Onsets *onsets, const Slice *slice, float lively);
