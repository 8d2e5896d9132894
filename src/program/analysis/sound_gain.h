/* Turns the power in each band into levels that use the whole range from 0 to 1. */
#pragma once

#include "analysis/band_filters.h"

/* The mean square of all bands together, below which there is only hiss: -60 dB. */
#define SOUND_GAIN_HISS 1e-6F

/* The sound in one range of frequencies, and its levels. */
typedef struct {
    float left, right; /* powers of the last few slices */
    float power;       /* their mean */
    float peak;        /* an amplitude */
    float level, left_level, right_level;
} Gauge;

/* Starts zeroed. A contrast is the logarithm of the exponent that makes a level. */
typedef struct {
    Gauge named[LEVEL_STEADY];
    Gauge bands[BANDS];
    float contrasts[LEVEL_STEADY];
    float bands_contrast;
} SoundGain;

/* `lively` is as liveliness_add() gives it. */
void sound_gain_add(SoundGain *gain, const Slice *left, const Slice *right, float lively);

/* `main`, `bass`, `mid`, `treble`, `left`, `right` and the bands. */
Levels sound_gain_levels(const SoundGain *gain);

/* Every level is 0 at once. The peaks and contrasts are kept. */
void sound_gain_silence(SoundGain *gain);
