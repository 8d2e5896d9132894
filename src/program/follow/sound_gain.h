/* Turns the power in each band into levels, against their recent peaks. */
#pragma once

#include "follow/band_filters.h"

/* The mean square of all bands together, below which there is only hiss: -60 dB. */
#define SOUND_GAIN_HISS 1e-6F

/* One level and what it is measured against. */
typedef struct {
    float power; /* of the last few slices */
    float peak;  /* an amplitude */
} Gauge;

/* Starts zeroed. */
typedef struct {
    Gauge named[LEVEL_STEADY];
    Gauge bands[BANDS];
    Levels levels; /* all but `steady` */
} SoundGain;

void sound_gain_add(SoundGain *gain, const Slice *slice);

/* Every level is 0 at once. The peaks are kept. */
void sound_gain_silence(SoundGain *gain);
