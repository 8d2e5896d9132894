/* Finds where a note or a drum begins. */
#pragma once

#include "follow/band_filters.h"

#include <stdbool.h>

enum { ONSET_LAG = 5 }; /* slices that a rise may take */

/* Starts zeroed. What is already sounding then has no onset. */
typedef struct {
    size_t slices; /* so far */
    size_t since;  /* slices since the last onset */
    float powers[BANDS];
    float held[ONSET_LAG][BANDS]; /* each band's falling peak, after each of the last slices */
    float loudest;                /* the falling peak of all bands */
    float usual, strongest;       /* of recent rises */
} Onsets;

/* Whether one is found in this slice. */
bool onsets_add(Onsets *onsets, const Slice *slice);
