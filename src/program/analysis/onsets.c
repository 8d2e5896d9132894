/* Detects the start of a note or drum hit by spectral flux, which is the sum of the rises of all
 * bands.
 *
 * A band's rise is measured from its own recent peak, so vibrato and beating partials, which only
 * return to a peak, do not count. A clear rise is always an onset. In dense music many notes rise
 * no more than noise does, so a faint rise is also an onset if the rhythm predicts one. */
#include "analysis/onsets.h"

#include "analysis/sound_gain.h"
#include "base/maths.h"

#define RELEASE PER_SLICE(0.3F)    /* the decay of a band's peak */
#define PEAK_DECAY PER_SLICE(1.5F) /* the decay of `loudest` */
#define AVERAGING PER_SLICE(0.75F) /* the smoothing of `usual` */

#define MARGIN 1.35F        /* a band must exceed its peak by this factor to rise */
#define MASKED_SHARE 0.012F /* a rise below this fraction of `loudest` gets little weight */

/* A band that rises from silence gives a flux of 1. A clear onset needs a multiple of the usual
 * flux plus a constant. In steady sound, the constant is more than noise reaches by chance. */
#define CLEAR_TIMES_USUAL 3.5F
#define CLEAR_IN_MUSIC 0.6F
#define CLEAR_IN_NOISE 2.5F

#define FAINT_TIMES_USUAL 0.6F
#define PAUSE_SHARE 0.2F   /* below this fraction of `loudest`, the music has paused */
#define ON_THE_PULSE 0.33F /* the predicted flux, in standard deviations, for a faint onset */

#define NO_FLUX 1e-3F /* keeps the averages of flux from being denormal */
#define LEAST_FLUX (4 * NO_FLUX)
#define QUIETEST_POWER (4 * SOUND_GAIN_HISS)

enum {
    SETTLING_SLICES = SLICES_A_SECOND / 8,
    LEARNING_SLICES = SLICES_A_SECOND,     /* before any rhythm is known */
    RESTING_SLICES = SLICES_A_SECOND / 7,  /* the least time between onsets */
    TRUSTING_SLICES = SLICES_A_SECOND * 6, /* how long faint onsets count after a clear one */
};

static float spectral_flux(Onsets *onsets, const Slice *slice)
{
    const float *last = onsets->peaks[onsets->slices % ONSET_LAG];
    float *oldest = onsets->peaks[++onsets->slices % ONSET_LAG];
    float amplitudes[BANDS];
    float flux = 0;

    onsets->loudest *= 1 - PEAK_DECAY;
    for (size_t i = 0; i < BANDS; i++) {
        amplitudes[i] = sqrtf(at_least(slice->bands[i], NO_POWER));
        onsets->loudest = at_least(onsets->loudest, amplitudes[i]);
    }
    for (size_t i = 0; i < BANDS; i++) {
        const float rise = at_least(amplitudes[i] - MARGIN * oldest[i], 0);

        flux += rise / (amplitudes[i] + MASKED_SHARE * onsets->loudest);
        oldest[i] = at_least(last[i] * (1 - RELEASE), amplitudes[i]);
    }
    return at_least(flux, NO_FLUX);
}

static bool is_clear(const Onsets *onsets, float flux, float lively)
{
    return flux > CLEAR_TIMES_USUAL * onsets->usual + lerp(CLEAR_IN_NOISE, CLEAR_IN_MUSIC, lively);
}

/* Pauses are excluded, or the rhythm would keep finding onsets in the background noise. */
static bool is_faint(const Onsets *onsets, float flux, float power, float lively)
{
    return lively > 0.5F && sqrtf(power) > PAUSE_SHARE * onsets->loudest &&
           flux > at_least(FAINT_TIMES_USUAL * onsets->usual, LEAST_FLUX);
}

bool onsets_add(Onsets *onsets, const Slice *slice, float lively)
{
    const float flux = spectral_flux(onsets, slice);

    if (onsets->slices <= SETTLING_SLICES)
        return false;

    const float power = slice_power(slice, 0, BANDS);
    const bool expected = rhythm_add(&onsets->rhythm, flux) > ON_THE_PULSE;
    const bool clear = is_clear(onsets, flux, lively);
    const bool trusted = onsets->slices > LEARNING_SLICES && onsets->trusting > 0;
    const bool faint = trusted && expected && is_faint(onsets, flux, power, lively);
    const bool found = (clear || faint) && onsets->resting == 0 && power > QUIETEST_POWER;

    onsets->usual = lerp(onsets->usual, flux, AVERAGING);
    onsets->trusting = clear ? TRUSTING_SLICES : larger(onsets->trusting, 1) - 1;
    onsets->resting = found ? RESTING_SLICES : larger(onsets->resting, 1) - 1;
    return found;
}
