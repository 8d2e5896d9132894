/* Turns the power in each band into levels that use the whole range from 0 to 1.
 *
 * A level is an amplitude divided by its recent peak, raised to an exponent. The exponent adapts
 * until the level is above 0.5 half of the time. Without it, a compressed recording, which stays
 * within 3 dB of its peak, would hardly move. Only changing sound is amplified in this way. Steady
 * sound is shown at its real loudness, so that hiss and hum stay low.
 *
 * Music has far less power in the treble than in the bass, so a single gain would leave half the
 * spectrum dark. An independent gain for each band would light them all for a single tone. So a
 * band is measured against the greatest of its own peak and the other bands' peaks, each reduced
 * according to its distance. */
#include "analysis/sound_gain.h"

#include "base/maths.h"

#define AVERAGING PER_SLICE(0.015F)
#define FALLING PER_SLICE(0.12F)   /* the decay of a level */
#define PEAK_DECAY PER_SLICE(2.5F) /* the decay of a peak */

#define ADAPTING PER_SLICE(3.0F) /* the rate at which a contrast changes */

#define LEAST_CONTRAST (-0.5F) /* an exponent of 0.6 */
#define MOST_CONTRAST 1.8F     /* an exponent of 6 */

#define FULL_STEADY 0.25F /* the amplitude at which steady sound has level 1: -12 dB */

#define NEIGHBOURS_SHARE 0.8F  /* the fraction of a peak that applies to the next band */
#define LEAST_SHARE 0.04F      /* the fraction of the highest peak that applies to every band */
#define LEAST_RANGE_SHARE 0.1F /* likewise, of the overall peak, for bass, mid and treble */

#define CLEAR_OF_HISS 3.0F /* levels are reduced below this multiple of the hiss amplitude */

#define LEAST_OF_PEAK 1e-5F /* a lower share could become denormal */
#define NO_LEVEL 1e-3F      /* a level this low is 0 */

/* Bass ends at 210 Hz, and treble starts at 2.3 kHz. */
static const struct {
    size_t first, end;
} ranges[LEVEL_STEADY] = {
    [LEVEL_MAIN] = {0, BANDS},
    [LEVEL_BASS] = {0, 9},
    [LEVEL_MID] = {9, 23},
    [LEVEL_TREBLE] = {23, BANDS},
};

/* How a share of the peak becomes a level. */
typedef struct {
    float exponent, ceiling;
} Curve;

static void gauge_add(Gauge *gauge, float left, float right)
{
    gauge->left = lerp(gauge->left, at_least(left, NO_POWER), AVERAGING);
    gauge->right = lerp(gauge->right, at_least(right, NO_POWER), AVERAGING);
    gauge->power = (gauge->left + gauge->right) / 2;

    const float amplitude = sqrtf(gauge->power);

    gauge->peak = at_least(lerp(gauge->peak, amplitude, PEAK_DECAY), amplitude);
}

/* A level rises at once, and falls smoothly. */
static void move(float *level, float target)
{
    const float next = at_least(lerp(*level, target, FALLING), target);

    *level = next < NO_LEVEL ? 0 : next;
}

/* The louder channel gets the combined level. The other gets a proportionally lower level. */
static void follow(Gauge *gauge, float peak, Curve curve)
{
    const float share = at_least(sqrtf(gauge->power) / peak, LEAST_OF_PEAK);
    const float target = curve.ceiling * powf(share, curve.exponent);
    const float louder = at_least(gauge->left, gauge->right);

    move(&gauge->level, target);
    move(&gauge->left_level, target * sqrtf(gauge->left / louder));
    move(&gauge->right_level, target * sqrtf(gauge->right / louder));
}

static void follow_bands(Gauge *bands, Curve curve)
{
    float peaks[BANDS];
    float from_below = 0;
    float from_above = 0;
    float highest = 0;

    for (size_t i = 0; i < BANDS; i++) {
        from_below = at_least(from_below * NEIGHBOURS_SHARE, bands[i].peak);
        peaks[i] = from_below;
        highest = at_least(highest, from_below);
    }
    for (size_t i = BANDS; i-- > 0;) {
        from_above = at_least(from_above * NEIGHBOURS_SHARE, peaks[i]);
        follow(&bands[i], at_least(from_above, highest * LEAST_SHARE), curve);
    }
}

/* A step toward the contrast at which the median level of these gauges is one half. */
static void adapt(float *contrast, const Gauge *gauges, size_t count, float step)
{
    float above = 0;

    for (size_t i = 0; i < count; i++)
        above += gauges[i].level > 0.5F ? 1 : -1;
    *contrast = clamp(*contrast + step * above / (float)count, LEAST_CONTRAST, MOST_CONTRAST);
}

void sound_gain_add(SoundGain *gain, const Slice *left, const Slice *right, float lively)
{
    for (size_t i = 0; i < BANDS; i++)
        gauge_add(&gain->bands[i], left->bands[i], right->bands[i]);
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        gauge_add(&gain->named[i], slice_power(left, ranges[i].first, ranges[i].end),
                  slice_power(right, ranges[i].first, ranges[i].end));

    const Gauge *loudness = &gain->named[LEVEL_MAIN];
    const float audible =
        smooth((sqrtf(loudness->power / SOUND_GAIN_HISS) - 1) / (CLEAR_OF_HISS - 1));
    const float ceiling = audible * lerp(at_most(loudness->peak / FULL_STEADY, 1), 1, lively);
    const float step = ADAPTING * audible * lively;

    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        Gauge *gauge = &gain->named[i];

        follow(gauge, at_least(gauge->peak, loudness->peak * LEAST_RANGE_SHARE),
               (Curve){expf(lively * gain->contrasts[i]), ceiling});
        adapt(&gain->contrasts[i], gauge, 1, step);
    }
    follow_bands(gain->bands, (Curve){expf(lively * gain->bands_contrast), ceiling});
    adapt(&gain->bands_contrast, gain->bands, BANDS, step);
}

Levels sound_gain_levels(const SoundGain *gain)
{
    Levels levels = {0};

    for (size_t i = 0; i < COUNT_OF(gain->named); i++)
        levels.named[i] = gain->named[i].level;
    levels.named[LEVEL_LEFT] = gain->named[LEVEL_MAIN].left_level;
    levels.named[LEVEL_RIGHT] = gain->named[LEVEL_MAIN].right_level;
    for (size_t i = 0; i < BANDS; i++) {
        levels.bands[i] = gain->bands[i].level;
        levels.left_bands[i] = gain->bands[i].left_level;
        levels.right_bands[i] = gain->bands[i].right_level;
    }
    return levels;
}

void sound_gain_silence(SoundGain *gain)
{
    for (size_t i = 0; i < COUNT_OF(gain->named); i++)
        gain->named[i] = (Gauge){.peak = gain->named[i].peak};
    for (size_t i = 0; i < BANDS; i++)
        gain->bands[i] = (Gauge){.peak = gain->bands[i].peak};
}
