/* Turns the power in each band into levels, against their recent peaks. */
#pragma once

#include "follow/band_filters.h"

/* The mean square of all bands together, below which there is only hiss: -60 dB. */
#define SOUND_GAIN_HISS 1e-6F

/* One level and what it is measured against. */
typedef struct {
    float left, right; /* powers of the last few slices */
    float power;       /* their mean */
    float level, left_level, right_level;
    float peak; /* an amplitude */
} Gauge;

/* Starts zeroed. */
typedef struct {
    Gauge named[LEVEL_STEADY];
    Gauge bands[BANDS];
} SoundGain;

void sound_gain_add(SoundGain *gain, const Slice *left, const Slice *right);

/* `main`, `bass`, `mid`, `treble`, `left`, `right` and the bands. */
Levels sound_gain_levels(const SoundGain *gain);

/* Every level is 0 at once. The peaks are kept. */
void sound_gain_silence(SoundGain *gain);
