/* Plays a track to --follow sound, with no stream or clock between them. */
#include "support/listener.h"

#include "base/maths.h"

#include <stdlib.h>

typedef bool Receiver(void *state, const char *bytes, size_t length, Error *error);

static size_t hand(Listener *listener, Receiver *receiver, size_t wanted)
{
    const size_t length = smaller(wanted, listener->wav.length - listener->taken);
    Error error;

    if (!receiver(listener->state, listener->wav.bytes + listener->taken, length, &error))
        abort();
    listener->taken += length;
    return length;
}

Listener listener_open_wav(Buffer wav)
{
    Listener listener = {.state = calloc(1, feed_sound.state_size), .wav = wav};

    while (feed_sound.pace(listener.state) == 0)
        hand(&listener, feed_sound.take, 1);
    return listener;
}

Listener listener_open(Track *track)
{
    const Buffer wav = track_wav(track);

    track_free(track);
    return listener_open_wav(wav);
}

void listener_close(Listener *listener)
{
    free(listener->state);
    buffer_free(&listener->wav);
}

bool listener_step(Listener *listener)
{
    const size_t length =
        hand(listener, feed_sound.take, (size_t)feed_sound.pace(listener->state) / LISTENER_FPS);

    listener->frames++;
    feed_sound.measure(listener->state, 1.0 / LISTENER_FPS, &listener->reading);
    return length > 0;
}

void listener_play_until(Listener *listener, double seconds)
{
    while (listener_seconds(listener) < seconds)
        listener_step(listener);
}

double listener_seconds(const Listener *listener)
{
    return (double)listener->frames / LISTENER_FPS;
}

void listener_skip(Listener *listener, double seconds)
{
    hand(listener, feed_sound.skip, (size_t)(seconds * feed_sound.pace(listener->state)));
}
