/* Turns the power in each band into levels, against their recent peaks.
 *
 * Music has far less power in the treble than in the bass, so one gain for all would leave half the
 * spectrum dark. A gain for each band alone would light them all for a single tone. So a band is
 * measured against its own peak, or a share of any other's that falls with their distance. */
#include "follow/sound_gain.h"

#include "base/maths.h"

#define AVERAGING PER_SLICE(0.015F)
#define FALLING PER_SLICE(0.12F)   /* of a level */
#define FORGETTING PER_SLICE(2.5F) /* of a peak */

#define NEIGHBOURS_SHARE 0.8F  /* of a peak, that holds for the next band */
#define LEAST_SHARE 0.04F      /* of the highest peak, that holds for every band */
#define LEAST_RANGE_SHARE 0.1F /* of the peak of loudness, that holds for bass, mid and treble */

#define CLEAR_OF_HISS 3.0F /* times its amplitude, where levels are no longer held down */

#define NO_LEVEL 1e-3F /* a level this low is 0 */

/* Bass ends at 210 Hz, and treble starts at 2.3 kHz. */
static const struct {
    size_t first, end;
} ranges[LEVEL_STEADY] = {
    [LEVEL_MAIN] = {0, BANDS},
    [LEVEL_BASS] = {0, 9},
    [LEVEL_MID] = {9, 23},
    [LEVEL_TREBLE] = {23, BANDS},
};

static float power_in(const Slice *slice, size_t range)
{
    float power = 0;

    for (size_t i = ranges[range].first; i < ranges[range].end; i++)
        power += slice->bands[i];
    return power;
}

static void gauge_add(Gauge *gauge, float left, float right)
{
    gauge->left = lerp(gauge->left, at_least(left, NO_POWER), AVERAGING);
    gauge->right = lerp(gauge->right, at_least(right, NO_POWER), AVERAGING);
    gauge->power = (gauge->left + gauge->right) / 2;
    gauge->peak = at_least(gauge->peak * (1 - FORGETTING), sqrtf(gauge->power));
}

/* It rises at once, and falls smoothly. */
static void move(float *level, float target)
{
    const float next = at_least(lerp(*level, target, FALLING), target);

    *level = next < NO_LEVEL ? 0 : next;
}

/* The louder channel has the level of both, and the other its share of that. */
static void follow(Gauge *gauge, float peak, float audible)
{
    const float target = at_most(audible * sqrtf(gauge->power) / peak, 1);
    const float louder = at_least(gauge->left, gauge->right);

    move(&gauge->level, target);
    move(&gauge->left_level, target * sqrtf(gauge->left / louder));
    move(&gauge->right_level, target * sqrtf(gauge->right / louder));
}

static void follow_bands(SoundGain *gain, float audible)
{
    float peaks[BANDS];
    float from_below = 0;
    float from_above = 0;
    float highest = 0;

    for (size_t i = 0; i < BANDS; i++) {
        from_below = at_least(from_below * NEIGHBOURS_SHARE, gain->bands[i].peak);
        peaks[i] = from_below;
        highest = at_least(highest, from_below);
    }
    for (size_t i = BANDS; i-- > 0;) {
        from_above = at_least(from_above * NEIGHBOURS_SHARE, peaks[i]);
        follow(&gain->bands[i], at_least(from_above, highest * LEAST_SHARE), audible);
    }
}

void sound_gain_add(SoundGain *gain, const Slice *left, const Slice *right)
{
    for (size_t i = 0; i < BANDS; i++)
        gauge_add(&gain->bands[i], left->bands[i], right->bands[i]);
    for (size_t level = 0; level < COUNT_OF(ranges); level++)
        gauge_add(&gain->named[level], power_in(left, level), power_in(right, level));

    const Gauge *loudness = &gain->named[LEVEL_MAIN];
    const float audible =
        smooth((sqrtf(loudness->power / SOUND_GAIN_HISS) - 1) / (CLEAR_OF_HISS - 1));

    for (size_t level = 0; level < COUNT_OF(ranges); level++)
        follow(&gain->named[level],
               at_least(gain->named[level].peak, loudness->peak * LEAST_RANGE_SHARE), audible);
    follow_bands(gain, audible);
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
