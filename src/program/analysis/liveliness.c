/* Distinguishes changing sound, such as music or speech, from hiss, hum and other steady noise.
 *
 * The power of noise in a band varies from one block of time to the next by a known fraction,
 * whatever the noise's colour and loudness: 1 / sqrt(bandwidth * duration). Music varies by
 * more. */
#include "analysis/liveliness.h"

#include "base/maths.h"

enum { BLOCK_SLICES = SLICES_A_SECOND / 5 };

#define INAUDIBLE (BLOCK_SLICES * 1e-10F) /* changes below -100 dB are ignored */
#define MASKED_SHARE 1e-4F /* a band with less of the total power gets little weight */

/* The variation of noise is 0.41, and seldom over 0.55. That of dense rock music is about 1. */
#define NOISE_VARIATION 0.5F
#define MUSIC_VARIATION 0.8F

/* A single step in loudness changes two blocks, which must stay below STEADY_SHARE. */
#define BLOCK_WEIGHT 0.15F
#define STEADY_SHARE 0.33F
#define LIVELY_SHARE 0.5F
#define NO_SHARE 1e-3F /* keeps `changed` from becoming denormal */

static float variation(const Slice *now, const Slice *before)
{
    const float whole = slice_power(now, 0, BANDS) + slice_power(before, 0, BANDS);
    float sum = 0;
    float weights = 0;

    for (size_t i = 0; i < BANDS; i++) {
        const float both = now->bands[i] + before->bands[i] + INAUDIBLE;
        const float weight = both / (both + MASKED_SHARE * whole);
        const float change = fabsf(now->bands[i] - before->bands[i]) / both;

        sum += weight * change * (float)sqrt(band_width(i) * BLOCK_SLICES / SLICES_A_SECOND);
        weights += weight;
    }
    return sum / weights;
}

static float ramp(float value, float from, float to)
{
    return smooth((value - from) / (to - from));
}

static void end_block(Liveliness *liveliness)
{
    const float changed = ramp(variation(&liveliness->block, &liveliness->last_block),
                               NOISE_VARIATION, MUSIC_VARIATION);

    liveliness->changed = lerp(liveliness->changed, at_least(changed, NO_SHARE), BLOCK_WEIGHT);
    liveliness->last_block = liveliness->block;
    liveliness->block = (Slice){0};
    liveliness->summed = 0;
}

float liveliness_add(Liveliness *liveliness, const Slice *slice)
{
    for (size_t i = 0; i < BANDS; i++)
        liveliness->block.bands[i] += slice->bands[i];
    if (++liveliness->summed == BLOCK_SLICES)
        end_block(liveliness);
    return ramp(liveliness->changed, STEADY_SHARE, LIVELY_SHARE);
}
