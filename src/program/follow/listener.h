/* Computes levels and beats from the loudness, spectrum and onsets of sound samples. */
#pragma once

#include "analysis/liveliness.h"
#include "analysis/onsets.h"
#include "analysis/sound_gain.h"
#include "follow/feed_kind.h"
#include "sound/wav.h"

/* Starts zeroed. */
typedef struct {
    BandFilters left, right;
    Liveliness liveliness;
    SoundGain gain;
    Onsets onsets;
    unsigned beats;                 /* since the last measurement */
    bool heard;                     /* samples have arrived since the last measurement */
    double since_heard, since_beat; /* seconds */
} Listener;

void listener_hear(Listener *listener, const WavBlock *block, size_t rate);

/* Call this when samples are dropped. It clears the levels, and keeps the jump in the sound from
 * counting as an onset. */
void listener_forget(Listener *listener);

/* Call this once a frame, after that frame's samples. It sets the levels, beats and value. */
void listener_measure(Listener *listener, double seconds, bool ended, FeedReading *reading);
