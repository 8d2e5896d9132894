/* Finds where a note or a drum begins: where several bands rise at once.
 *
 * A band rises by what it has above its own recent peak and its neighbours'. So partials that beat
 * against each other only return to a peak, and a vibrato only moves to a neighbour. */
#include "follow/onsets.h"

#include "base/maths.h"
#include "follow/sound_gain.h"

#define AVERAGING PER_SLICE(0.01F)
#define RELEASE PER_SLICE(0.2F) /* of a band's peak */
#define MEMORY PER_SLICE(1.5F)  /* of the loudest band, and of the rises */

#define MARGIN 1.3F        /* times the peak, before a band has risen at all */
#define MASKED_SHARE 0.04F /* of the loudest band; a rise to less than this counts for little */

/* An onset's rise is at least each of these. A band that rises from nothing gives 1. */
#define LEAST_RISE 1.0F
#define TIMES_USUAL 3.0F
#define SHARE_OF_STRONGEST 0.25F

enum {
    SETTLING_SLICES = SLICES_A_SECOND / 8,
    LEAST_GAP = SLICES_A_SECOND / 8, /* slices from one onset to the next */
};

static float rise_over(const float *amplitudes, const float *peaks, float masked)
{
    float rise = 0;

    for (size_t i = 0; i < BANDS; i++) {
        const float below = peaks[i > 0 ? i - 1 : i];
        const float above = peaks[i + 1 < BANDS ? i + 1 : i];
        const float peak = at_least(peaks[i], at_least(below, above));

        rise += at_least(amplitudes[i] - MARGIN * peak, 0) / (amplitudes[i] + masked);
    }
    return rise;
}

bool onsets_add(Onsets *onsets, const Slice *slice)
{
    const float *latest = onsets->held[(onsets->slices + ONSET_LAG - 1) % ONSET_LAG];
    float *oldest = onsets->held[onsets->slices % ONSET_LAG];
    float amplitudes[BANDS];
    float power = 0;

    onsets->loudest *= 1 - MEMORY;
    for (size_t i = 0; i < BANDS; i++) {
        onsets->powers[i] = lerp(onsets->powers[i], at_least(slice->bands[i], NO_POWER), AVERAGING);
        amplitudes[i] = sqrtf(onsets->powers[i]);
        onsets->loudest = at_least(onsets->loudest, amplitudes[i]);
        power += onsets->powers[i];
    }

    const float rise = rise_over(amplitudes, oldest, MASKED_SHARE * onsets->loudest);
    const bool settled = ++onsets->slices > SETTLING_SLICES;
    const bool found = ++onsets->since > LEAST_GAP && settled && power > 4 * SOUND_GAIN_HISS &&
                       rise > LEAST_RISE + TIMES_USUAL * onsets->usual &&
                       rise > SHARE_OF_STRONGEST * onsets->strongest;

    for (size_t i = 0; i < BANDS; i++)
        oldest[i] = at_least(latest[i] * (1 - RELEASE), amplitudes[i]);
    if (settled) {
        onsets->usual = lerp(onsets->usual, at_least(rise, 1e-3F), MEMORY);
        onsets->strongest = at_least(onsets->strongest * (1 - MEMORY), at_least(rise, 1e-3F));
    }
    if (found)
        onsets->since = 0;
    return found;
}
