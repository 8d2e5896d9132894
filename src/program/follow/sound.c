/* --follow sound: brings what is piped in, or what the machine plays, to a listener. */
#include "follow/feed_kind.h"
#include "follow/listener.h"
#include "follow/recorder.h"
#include "follow/wav.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Child recorder;
    Wav wav;
    Listener listener;
    bool ended;
} Sound;

static bool read_device(FeedRequest *request, const char *name, Error *error)
{
    if (!*name)
        return error_set(error, "sound= needs a device; 'pactl list short sources' names them");
    if (strlen(name) >= sizeof request->device)
        return error_set(error, "a device's name has at most %d bytes", FEED_DEVICE_BYTES - 1);
    snprintf(request->device, sizeof request->device, "%s", name);
    return true;
}

static bool open_sound(void *state, const FeedRequest *request, Error *error)
{
    Sound *sound = state;

    return request->has_input ||
           recorder_start(&sound->recorder, *request->device ? request->device : NULL, error);
}

static int own_stream(const void *state)
{
    const Sound *sound = state;

    return sound->recorder.output;
}

static void close_sound(void *state)
{
    Sound *sound = state;

    child_stop(&sound->recorder);
}

static bool decode(Sound *sound, const char *bytes, size_t length, bool listen, Error *error)
{
    WavBytes unread = {(const uint8_t *)bytes, length};
    WavBlock block;

    while (unread.left > 0) {
        if (!wav_read(&sound->wav, &unread, &block, error))
            return false;
        if (listen)
            listener_hear(&sound->listener, &block, sound->wav.format.rate);
    }
    return true;
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    return decode(state, bytes, length, true, error);
}

static bool skip(void *state, const char *bytes, size_t length, Error *error)
{
    Sound *sound = state;

    listener_forget(&sound->listener);
    return decode(sound, bytes, length, false, error);
}

static bool end(void *state, Error *error)
{
    Sound *sound = state;

    sound->ended = true;
    if (sound->recorder.pid)
        return recorder_check(&sound->recorder, error);
    if (sound->wav.stage != WAV_START && wav_bytes_a_second(&sound->wav) == 0)
        return error_set(error, "the input ends within its WAV header");
    return true;
}

static double pace(const void *state)
{
    const Sound *sound = state;

    return (double)wav_bytes_a_second(&sound->wav);
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Sound *sound = state;

    listener_measure(&sound->listener, seconds, sound->ended, reading);
    if (sound->ended && sound->wav.stage == WAV_START)
        error_set(&reading->notice, "the input ended without any sound");
}

const FeedKind feed_sound = {
    .name = "sound",
    .level = LEVEL_SOUND,
    .input = FEED_SAMPLES,
    .state_size = sizeof(Sound),
    .read_argument = read_device,
    .open = open_sound,
    .close = close_sound,
    .own_stream = own_stream,
    .take = take,
    .end = end,
    .pace = pace,
    .skip = skip,
    .measure = measure,
};
