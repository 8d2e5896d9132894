/* Finds where a note or a drum begins. */
#pragma once

#include "follow/band_filters.h"

#include <stdbool.h>

enum { ONSET_LAG = 6 }; /* slices that a rise may take */

typedef struct {
    float bands[BANDS];
    float whole;
} Amplitudes;

/* Starts zeroed. What is already sounding then has no onset. */
typedef struct {
    size_t slices; /* so far */
    size_t since;  /* slices since the last onset */
    Slice average;
    Amplitudes peaks[ONSET_LAG]; /* falling, as they stood after each of the last slices */
    float loudest;               /* the slowly falling peak of any band */
    float usual, strongest;      /* of recent rises */
} Onsets;

/* Whether one is found in this slice. */
bool onsets_add(Onsets *onsets, const Slice *slice);
