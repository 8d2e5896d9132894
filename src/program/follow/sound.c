/* --follow sound: the loudness, spectrum and onsets of what is piped in or what the machine plays.
 */
#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/onsets.h"
#include "follow/recorder.h"
#include "follow/sound_gain.h"
#include "follow/wav.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_GAP 0.15 /* seconds between two writes; a longer one is silence */
#define LONGEST_FALL 2.0 /* seconds of silence that bring any level to 0 */

/* `steady` fades in after this many seconds without a beat, and takes one more to do so. */
#define BEATLESS_SECONDS 2.0

typedef struct {
    Child recorder;
    Wav wav;
    BandFilters filters;
    SoundGain gain;
    Onsets onsets;
    unsigned beats; /* since the last measurement */
    bool heard;     /* likewise */
    bool ended;
    double since_heard, since_beat; /* seconds */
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

static void hear_slice(Sound *sound, const Slice *slice)
{
    sound_gain_add(&sound->gain, slice);
    sound->beats += onsets_add(&sound->onsets, slice);
}

static void hear(Sound *sound, const WavBlock *block)
{
    BandFilters *filters = &sound->filters;

    for (size_t done = 0; done < block->count;) {
        if (filters->rate != sound->wav.format.rate)
            band_filters_start(filters, sound->wav.format.rate);

        const size_t count = smaller(block->count - done, band_filters_wanted(filters));

        band_filters_add(filters, block->samples + done, count);
        done += count;
        sound->heard = true;
        if (band_filters_wanted(filters) == 0) {
            const Slice slice = band_filters_take(filters);

            hear_slice(sound, &slice);
        }
    }
}

static bool decode(Sound *sound, const char *bytes, size_t length, bool listen, Error *error)
{
    WavBytes unread = {(const uint8_t *)bytes, length};
    WavBlock block;

    while (unread.left > 0) {
        if (!wav_read(&sound->wav, &unread, &block, error))
            return false;
        if (listen)
            hear(sound, &block);
    }
    return true;
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    return decode(state, bytes, length, true, error);
}

/* Nothing of the old sound is shown afterwards, and the jump to the new is no onset. */
static bool skip(void *state, const char *bytes, size_t length, Error *error)
{
    Sound *sound = state;

    sound->filters = (BandFilters){0};
    sound->onsets = (Onsets){0};
    sound_gain_silence(&sound->gain);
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

static void hear_silence(Sound *sound, double seconds)
{
    const size_t slices = (size_t)ceil(fmin(seconds, LONGEST_FALL) * SLICES_A_SECOND);

    sound->filters = (BandFilters){0};
    for (size_t i = 0; i < slices; i++)
        hear_slice(sound, &(Slice){0});
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Sound *sound = state;

    sound->since_heard = sound->heard ? 0 : sound->since_heard + seconds;
    if (sound->since_heard > (sound->ended ? 0 : LONGEST_GAP))
        hear_silence(sound, seconds);
    sound->since_beat = sound->beats ? 0 : sound->since_beat + seconds;

    const double power = sound->gain.named[LEVEL_MAIN].power;

    reading->levels = sound->gain.levels;
    reading->levels.named[LEVEL_STEADY] =
        reading->levels.named[LEVEL_MAIN] * smooth((float)(sound->since_beat - BEATLESS_SECONDS));
    reading->beats = sound->beats;
    if (power > SOUND_GAIN_HISS)
        snprintf(reading->value, sizeof reading->value, "%ld dB", lround(10 * log10(power)));
    else
        strcpy(reading->value, "silent");
    if (sound->ended && sound->wav.stage == WAV_START)
        error_set(&reading->notice, "the input ended without any sound");
    sound->beats = 0;
    sound->heard = false;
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
