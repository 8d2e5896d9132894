/* Turns the power in each band into levels that use the whole range from 0 to 1. */
#pragma once

#include "analysis/band_filters.h"

/* The mean square of all bands together, below which there is only hiss: -60 dB. */
#define SOUND_GAIN_HISS 1e-6F

/* The sound in one range of frequencies, and its levels. */
typedef struct {
    float left, right; /* powers of the last few slices */
    float power;       /* the mean of `left` and `right` */
    float peak;        /* the recent peak amplitude */
    float level, left_level, right_level;
} Gauge;

/* Starts zeroed. A contrast is the logarithm of the exponent that makes a level. */
typedef struct {
    Gauge named[LEVEL_STEADY];
    Gauge bands[BANDS];
    float contrasts[LEVEL_STEADY];
    float bands_contrast;
} SoundGain;

/* `lively` is the result of liveliness_add. */
void sound_gain_add(SoundGain *gain, const Slice *left, const Slice *right, float lively);

/* Returns the bands and the levels `main`, `bass`, `mid`, `treble`, `left` and `right`. */
Levels sound_gain_levels(const SoundGain *gain);

/* Sets every level to 0 at once. The peaks and contrasts are kept. */
void sound_gain_silence(SoundGain *gain);
