/* A band-pass filter for each band of the spectrum. */
#pragma once

#include "scene/levels.h"

/* A slice is the stretch of sound that is measured at once. */
enum { SLICES_A_SECOND = 200 };

/* The share of the way that something with this time constant goes in a slice. */
#define PER_SLICE(seconds) (1.0F / ((seconds)*SLICES_A_SECOND))

/* An average of powers is kept above this, so that it is never denormal or 0. */
#define NO_POWER 1e-14F

/* The mean squares of a slice. A full-scale tone at the centre of a band has 1/2 there. */
typedef struct {
    float bands[BANDS];
} Slice;

/* Of the bands from `first` up to `end`. */
static inline float slice_power(const Slice *slice, size_t first, size_t end)
{
    float power = 0;

    for (size_t i = first; i < end; i++)
        power += slice->bands[i];
    return power;
}

/* So many neighbouring bands are filtered together, in one vector. */
enum { GROUP_BANDS = 8 };

/* One complex number for each band of a group. */
typedef struct {
    float real[GROUP_BANDS], imaginary[GROUP_BANDS];
} BandPhasors;

typedef struct {
    BandPhasors poles;
    float gains[GROUP_BANDS];
    BandPhasors stages[3];
    float sums[GROUP_BANDS];
} BandGroup;

typedef struct {
    size_t rate;
    BandGroup groups[BANDS / GROUP_BANDS];
    float last_sample;
    size_t summed; /* samples of this slice so far */
} BandFilters;

/* The half-width of its resonators, in Hz. */
double band_width(size_t band);

/* Starts from silence. Bands too high for this many samples a second stay silent. */
void band_filters_start(BandFilters *filters, size_t rate);

/* How many more samples complete the slice. */
size_t band_filters_wanted(const BandFilters *filters);

/* No more than are wanted. */
void band_filters_add(BandFilters *filters, const float *samples, size_t count);

/* Once none are wanted. */
Slice band_filters_take(BandFilters *filters);
