/* Makes levels and beats of samples: their loudness, spectrum and onsets. */
#include "follow/listener.h"

#include "base/maths.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_GAP 0.15 /* seconds between two writes; a longer one is silence */
#define LONGEST_FALL 2.0 /* seconds of silence that bring any level to 0 */

/* `steady` fades in after this many seconds without a beat, and takes one more to do so. */
#define BEATLESS_SECONDS 2.0

static void hear_slice(Listener *listener, const Slice *slice)
{
    sound_gain_add(&listener->gain, slice);
    listener->beats += onsets_add(&listener->onsets, slice);
}

void listener_hear(Listener *listener, const WavBlock *block, size_t rate)
{
    BandFilters *filters = &listener->filters;
    float mixed[WAV_BLOCK_FRAMES];

    for (size_t i = 0; i < block->count; i++)
        mixed[i] = (block->left[i] + block->right[i]) / 2;
    for (size_t done = 0; done < block->count;) {
        if (filters->rate != rate)
            band_filters_start(filters, rate);

        const size_t count = smaller(block->count - done, band_filters_wanted(filters));

        band_filters_add(filters, mixed + done, count);
        done += count;
        listener->heard = true;
        if (band_filters_wanted(filters) == 0) {
            const Slice slice = band_filters_take(filters);

            hear_slice(listener, &slice);
        }
    }
}

void listener_forget(Listener *listener)
{
    listener->filters = (BandFilters){0};
    listener->onsets = (Onsets){0};
    sound_gain_silence(&listener->gain);
}

static void hear_silence(Listener *listener, double seconds)
{
    const size_t slices = (size_t)ceil(fmin(seconds, LONGEST_FALL) * SLICES_A_SECOND);

    listener->filters = (BandFilters){0};
    for (size_t i = 0; i < slices; i++)
        hear_slice(listener, &(Slice){0});
}

void listener_measure(Listener *listener, double seconds, bool ended, FeedReading *reading)
{
    listener->since_heard = listener->heard ? 0 : listener->since_heard + seconds;
    if (listener->since_heard > (ended ? 0 : LONGEST_GAP))
        hear_silence(listener, seconds);
    listener->since_beat = listener->beats ? 0 : listener->since_beat + seconds;

    const double power = listener->gain.named[LEVEL_MAIN].power;

    reading->levels = listener->gain.levels;
    reading->levels.named[LEVEL_STEADY] = reading->levels.named[LEVEL_MAIN] *
                                          smooth((float)(listener->since_beat - BEATLESS_SECONDS));
    reading->beats = listener->beats;
    if (power > SOUND_GAIN_HISS)
        snprintf(reading->value, sizeof reading->value, "%ld dB", lround(10 * log10(power)));
    else
        strcpy(reading->value, "silent");
    listener->beats = 0;
    listener->heard = false;
}
