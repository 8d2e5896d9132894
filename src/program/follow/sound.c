/* --follow sound: decodes sound from a pipe, a file or the sound server, and passes it to a
 * Listener. */
#include "base/ascii.h"
#include "base/home.h"
#include "follow/feed_kind.h"
#include "follow/listener.h"
#include "sound/recorder.h"
#include "sound/wav.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATIENCE 5.0 /* seconds of silence at the start before a notice explains it */

typedef struct {
    Recorder recorder;
    bool has_file;
    int file; /* the file or FIFO that the user named */
    Wav wav;
    Listener listener;
    bool begun, ended; /* the input has begun, and has ended */
    bool has_sounded;
    double age; /* seconds */
} Sound;

/* A format starts with a digit and contains a colon. A device's name rarely does both. */
static bool is_format(const char *text)
{
    return (strspn(text, "0123456789*") > 0 || starts_with(text, "dsd")) && strchr(text, ':') &&
           !strchr(text, '/');
}

/* Returns the format at the end of the argument, or NULL. */
static const char *find_format(const char *argument)
{
    const char *slash = strrchr(argument, '/');
    const char *colon = slash ? strchr(slash, ':') : NULL;
    const char *format = colon ? colon + 1 : argument;

    return is_format(format) ? format : NULL;
}

/* Parses DEVICE, FORMAT, PATH or PATH:FORMAT. It expands "~", because config.ini passes through no
 * shell. */
static bool read_argument(FeedRequest *request, const char *text, Error *error)
{
    const char *format = find_format(text);
    const char *home = home_starts(text) ? getenv("HOME") : NULL;
    const char *name = home ? text + 1 : text;
    const int length = !format ? (int)strlen(name) : format > name ? (int)(format - 1 - name) : 0;

    if (!*text)
        return error_set(error, "sound= needs a device from 'pactl list short sources', "
                                "a FIFO's path, or a format such as 48000:16:2");
    if (snprintf(request->device, sizeof request->device, "%s%.*s", home ? home : "", length,
                 name) >= FEED_DEVICE_BYTES)
        return error_set(error, "a device or path can have at most %d bytes",
                         FEED_DEVICE_BYTES - 1);
    request->device_is_file = strchr(text, '/');
    return !format || pcm_format_read(&request->raw_format, format, error);
}

/* Unlike the shell's '<', this does not wait for a FIFO to have a writer. */
static bool open_file(Sound *sound, const char *path, Error *error)
{
    struct stat file;

    if (stat(path, &file) == 0 && !S_ISFIFO(file.st_mode) && !S_ISREG(file.st_mode))
        return error_set(error, "%s: it is neither a FIFO nor a file", path);
    sound->file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    sound->has_file = sound->file >= 0;
    return sound->has_file || error_set(error, "%s: %s", path, strerror(errno));
}

static bool open_sound(void *state, const FeedRequest *request, Error *error)
{
    Sound *sound = state;

    sound->wav.raw_format = request->raw_format;
    if (request->device_is_file)
        return open_file(sound, request->device, error);
    return request->has_input ||
           recorder_start(&sound->recorder, *request->device ? request->device : NULL, error);
}

static int own_stream(const void *state)
{
    const Sound *sound = state;

    return sound->has_file ? sound->file : sound->recorder.child.output;
}

static void close_sound(void *state)
{
    Sound *sound = state;

    if (sound->has_file)
        close(sound->file);
    child_stop(&sound->recorder.child);
}

static bool decode(Sound *sound, const char *bytes, size_t length, bool listen, Error *error)
{
    WavBytes unread = {(const uint8_t *)bytes, length};
    WavBlock block;

    sound->begun = true;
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
    if (sound->recorder.child.pid)
        return recorder_check(&sound->recorder, error);
    if (sound->wav.stage != WAV_START && wav_bytes_a_second(&sound->wav) == 0)
        return error_set(error, "the input ends within its WAV header");
    return true;
}

static void restart(void *state)
{
    Sound *sound = state;

    sound->wav = (Wav){.raw_format = sound->wav.raw_format};
}

static double pace(const void *state)
{
    const Sound *sound = state;

    return (double)wav_bytes_a_second(&sound->wav);
}

/* A pipe that has provided no bytes at all is explained by silence.c instead. */
static void explain_silence(Sound *sound, Error *notice)
{
    if (sound->recorder.child.pid)
        recorder_explain_silence(&sound->recorder, notice);
    else if (sound->ended)
        error_set(notice, "the input ended without any sound");
    else if (sound->begun)
        error_set(notice, "the input has been silent so far. Its writer may be muted or paused.");
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Sound *sound = state;

    listener_measure(&sound->listener, seconds, sound->ended, reading);
    sound->age += seconds;
    sound->has_sounded |= reading->levels.named[LEVEL_MAIN] > 0;
    *reading->notice.message = '\0';
    if (!sound->has_sounded && (sound->age >= PATIENCE || (sound->ended && pace(sound) == 0)))
        explain_silence(sound, &reading->notice);
}

const FeedKind feed_sound = {
    .name = "sound",
    .level = LEVEL_SOUND,
    .input = FEED_SAMPLES,
    .outlasts_writer = true,
    .state_size = sizeof(Sound),
    .read_argument = read_argument,
    .open = open_sound,
    .close = close_sound,
    .own_stream = own_stream,
    .take = take,
    .end = end,
    .restart = restart,
    .pace = pace,
    .skip = skip,
    .measure = measure,
};
