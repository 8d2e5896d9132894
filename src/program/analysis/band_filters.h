/* A band-pass filter for each band of the spectrum. */
#pragma once

#include "scene/levels.h"

/* Sound is measured in short intervals called slices. */
enum { SLICES_A_SECOND = 200 };

/* The smoothing factor for each slice that gives this time constant. */
#define PER_SLICE(seconds) (1.0F / ((seconds)*SLICES_A_SECOND))

/* An average of powers is kept above this, so that it is never denormal or 0. */
#define NO_POWER 1e-14F

/* The mean squares of a slice. A full-scale tone at the centre of a band has 1/2 there. */
typedef struct {
    float bands[BANDS];
} Slice;

/* The total power of the bands from `first` up to, but not including, `end`. */
static inline float slice_power(const Slice *slice, size_t first, size_t end)
{
    float power = 0;

    for (size_t i = first; i < end; i++)
        power += slice->bands[i];
    return power;
}

/* The number of neighbouring bands that are filtered together in one vector. */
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

/* The half-width of a band's resonators, in Hz. */
double band_width(size_t band);

/* Resets the filters to silence. Bands that are too high for the sample rate stay silent. */
void band_filters_start(BandFilters *filters, size_t rate);

/* How many more samples complete the slice. */
size_t band_filters_wanted(const BandFilters *filters);

/* `count` must not exceed band_filters_wanted. */
void band_filters_add(BandFilters *filters, const float *samples, size_t count);

/* Returns the finished slice and starts the next. Call it when band_filters_wanted is 0. */
Slice band_filters_take(BandFilters *filters);
