/* Finds where a note or a drum begins: where several bands, or the whole, rise at once.
 *
 * A band rises by what it has above its own recent peak and its neighbours'. So partials that beat
 * against each other only return to a peak, and a vibrato only moves to a neighbour. */
#include "follow/onsets.h"

#include "base/maths.h"
#include "follow/sound_gain.h"

#define AVERAGING PER_SLICE(0.01F)
#define RELEASE PER_SLICE(0.25F) /* of a peak */
#define MEMORY PER_SLICE(1.5F)   /* of the loudest band, and of the rises */

#define MARGIN 1.25F       /* times the peak, before there is any rise */
#define MASKED_SHARE 0.05F /* of the loudest band; a rise to less than this counts for little */

/* A band that rises from nothing gives 1, and the whole gives this: a kick drum among bass notes
 * fills few bands. */
#define WHOLE_WEIGHT 8.0F

/* An onset is this much above the usual rise, and is not slight beside a recent one. */
#define LEAST_RISE 1.1F
#define SHARE_OF_STRONGEST 0.1F

#define NO_RISE 1e-3F /* keeps the averages of rises from being denormal */
#define QUIETEST_POWER (4 * SOUND_GAIN_HISS)

enum {
    SETTLING_SLICES = SLICES_A_SECOND / 8,
    LEAST_GAP = SLICES_A_SECOND / 10, /* slices from one onset to the next */
};

static Amplitudes averaged(Slice *average, const Slice *slice)
{
    Amplitudes amplitudes;
    float power = 0;

    for (size_t i = 0; i < BANDS; i++) {
        average->bands[i] = lerp(average->bands[i], at_least(slice->bands[i], NO_POWER), AVERAGING);
        amplitudes.bands[i] = sqrtf(average->bands[i]);
        power += average->bands[i];
    }
    amplitudes.whole = sqrtf(power);
    return amplitudes;
}

static float rise_over(float amplitude, float peak, float masked)
{
    return at_least(amplitude - MARGIN * peak, 0) / (amplitude + masked);
}

static float total_rise(const Amplitudes *now, const Amplitudes *peaks, float masked)
{
    float rise = WHOLE_WEIGHT * rise_over(now->whole, peaks->whole, masked);

    for (size_t i = 0; i < BANDS; i++) {
        const float below = peaks->bands[i > 0 ? i - 1 : i];
        const float above = peaks->bands[i + 1 < BANDS ? i + 1 : i];

        rise += rise_over(now->bands[i], at_least(peaks->bands[i], at_least(below, above)), masked);
    }
    return at_least(rise, NO_RISE);
}

/* Gives the peaks of ONSET_LAG slices ago. */
static Amplitudes renew_peaks(Onsets *onsets, const Amplitudes *now)
{
    const Amplitudes *last = &onsets->peaks[onsets->slices % ONSET_LAG];
    Amplitudes *next = &onsets->peaks[++onsets->slices % ONSET_LAG];
    const Amplitudes oldest = *next;

    onsets->loudest *= 1 - MEMORY;
    for (size_t i = 0; i < BANDS; i++) {
        next->bands[i] = at_least(last->bands[i] * (1 - RELEASE), now->bands[i]);
        onsets->loudest = at_least(onsets->loudest, now->bands[i]);
    }
    next->whole = at_least(last->whole * (1 - RELEASE), now->whole);
    return oldest;
}

bool onsets_add(Onsets *onsets, const Slice *slice)
{
    const Amplitudes now = averaged(&onsets->average, slice);
    const Amplitudes peaks = renew_peaks(onsets, &now);

    onsets->since++;
    if (onsets->slices <= SETTLING_SLICES)
        return false;

    const float rise = total_rise(&now, &peaks, MASKED_SHARE * onsets->loudest);
    const bool found = onsets->since > LEAST_GAP && now.whole * now.whole > QUIETEST_POWER &&
                       rise > LEAST_RISE + onsets->usual &&
                       rise > SHARE_OF_STRONGEST * onsets->strongest;

    onsets->usual = lerp(onsets->usual, rise, MEMORY);
    onsets->strongest = at_least(onsets->strongest * (1 - MEMORY), rise);
    if (found)
        onsets->since = 0;
    return found;
}
