/* Computes levels and beats from the loudness, spectrum and onsets of sound samples. */
#include "follow/listener.h"

#include "base/maths.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_GAP 0.15 /* a longer time without samples, in seconds, counts as silence */
#define LONGEST_FALL 2.0 /* seconds of silence that bring any level to 0 */

/* `steady` starts to fade in after this many seconds without a beat. The fade takes one second. */
#define BEATLESS_SECONDS 2.0

/* The channels are mixed as powers, so that sound which is out of phase does not cancel. */
static void hear_slices(Listener *listener, const Slice *left, const Slice *right)
{
    Slice both;

    for (size_t i = 0; i < BANDS; i++)
        both.bands[i] = (left->bands[i] + right->bands[i]) / 2;

    const float lively = liveliness_add(&listener->liveliness, &both);

    sound_gain_add(&listener->gain, left, right, lively);
    listener->beats += onsets_add(&listener->onsets, &both, lively);
}

void listener_hear(Listener *listener, const WavBlock *block, size_t rate)
{
    for (size_t done = 0; done < block->count;) {
        if (listener->left.rate != rate) {
            band_filters_start(&listener->left, rate);
            listener->right = listener->left;
        }

        const size_t count = smaller(block->count - done, band_filters_wanted(&listener->left));

        band_filters_add(&listener->left, block->left + done, count);
        band_filters_add(&listener->right, block->right + done, count);
        done += count;
        listener->heard = true;
        if (band_filters_wanted(&listener->left) == 0) {
            const Slice left = band_filters_take(&listener->left);
            const Slice right = band_filters_take(&listener->right);

            hear_slices(listener, &left, &right);
        }
    }
}

void listener_forget(Listener *listener)
{
    listener->left = listener->right = (BandFilters){0};
    listener->onsets = (Onsets){0};
    sound_gain_silence(&listener->gain);
}

static void hear_silence(Listener *listener, double seconds)
{
    const size_t slices = (size_t)ceil(fmin(seconds, LONGEST_FALL) * SLICES_A_SECOND);
    const Slice silence = {0};

    listener->left = listener->right = (BandFilters){0};
    for (size_t i = 0; i < slices; i++)
        hear_slices(listener, &silence, &silence);
}

void listener_measure(Listener *listener, double seconds, bool ended, FeedReading *reading)
{
    listener->since_heard = listener->heard ? 0 : listener->since_heard + seconds;
    if (listener->since_heard > (ended ? 0 : LONGEST_GAP))
        hear_silence(listener, seconds);
    listener->since_beat = listener->beats ? 0 : listener->since_beat + seconds;

    const double power = listener->gain.named[LEVEL_MAIN].power;

    reading->levels = sound_gain_levels(&listener->gain);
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
