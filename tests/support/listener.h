/* Plays a track to --follow sound, with no stream or clock between them. */
#pragma once

#include "follow/feed_kind.h"
#include "support/track.h"

enum { LISTENER_FPS = 100 };

typedef struct {
    void *state;
    Buffer wav;
    size_t taken; /* bytes */
    size_t frames;
    FeedReading reading;
} Listener;

/* Frees the track. */
Listener listener_open(Track *track);

/* Takes ownership of the bytes of a WAV file. */
Listener listener_open_wav(Buffer wav);
void listener_close(Listener *listener);

/* Plays one frame. Once the track is over, plays nothing and returns false. */
bool listener_step(Listener *listener);

void listener_play_until(Listener *listener, double seconds);
double listener_seconds(const Listener *listener);

/* Skips `seconds` of the track, as the program does with samples that are too old. */
void listener_skip(Listener *listener, double seconds);
