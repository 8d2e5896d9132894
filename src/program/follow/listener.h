/* Makes levels and beats of samples: their loudness, spectrum and onsets. */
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
    bool heard;                     /* likewise */
    double since_heard, since_beat; /* seconds */
} Listener;

void listener_hear(Listener *listener, const WavBlock *block, size_t rate);

/* For when samples are dropped: nothing of the old sound is shown afterwards, and the jump to the
 * new is no onset. */
void listener_forget(Listener *listener);

/* Once a frame, after the samples of those `seconds`. Sets all of `reading` but the notice. */
void listener_measure(Listener *listener, double seconds, bool ended, FeedReading *reading);
