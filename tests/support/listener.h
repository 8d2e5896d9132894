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

/* Takes over the bytes of a WAV file. */
Listener listener_open_wav(Buffer wav);
void listener_close(Listener *listener);

/* One frame. False, with no sound given, once the track is over. */
bool listener_step(Listener *listener);

void listener_play_until(Listener *listener, double seconds);
double listener_seconds(const Listener *listener);

/* Passes over so much of the track as too old. */
void listener_skip(Listener *listener, double seconds);
