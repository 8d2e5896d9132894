/* A band-pass filter for each band of the spectrum.
 *
 * Each is a gammatone filter: three equal resonators in series, with one complex pole each. The
 * magnitude of the complex output is the envelope, so a low tone gives a level without ripple. The
 * input is the difference of successive samples, which removes any DC offset and keeps the bass out
 * of the treble bands. */
#include "analysis/band_filters.h"

#include "base/maths.h"

/* A resonator's half-width as a fraction of its centre frequency. Neighbouring bands cross at about
 * -3 dB. A resonator narrower than LEAST_WIDTH, in Hz, would lag visibly. */
#define WIDTH 0.16
#define LEAST_WIDTH 16.0

#define HIGHEST_CENTRE 0.45 /* as a fraction of the sample rate */

/* Keeps silence from decaying into denormal numbers, which are many times slower. */
#define OFFSET 1e-10F

static double band_centre(size_t band)
{
    return LOWEST_BAND * pow((double)HIGHEST_BAND / LOWEST_BAND, (double)band / (BANDS - 1));
}

double band_width(size_t band)
{
    return fmax(WIDTH * band_centre(band), LEAST_WIDTH);
}

void band_filters_start(BandFilters *filters, size_t rate)
{
    const double radians_per_hertz = (double)TAU / (double)rate;

    *filters = (BandFilters){.rate = rate};
    for (size_t i = 0; i < BANDS; i++) {
        BandGroup *group = &filters->groups[i / GROUP_BANDS];
        const size_t lane = i % GROUP_BANDS;
        const double centre = band_centre(i);
        const double angle = centre * radians_per_hertz;
        const double radius = exp(-band_width(i) * radians_per_hertz);
        const double difference_gain = 2 * sin(angle / 2);

        if (centre > HIGHEST_CENTRE * (double)rate)
            break;
        group->poles.real[lane] = (float)(radius * cos(angle));
        group->poles.imaginary[lane] = (float)(radius * sin(angle));
        /* Only the positive frequency passes, which has half of a tone's power. */
        group->gains[lane] = (float)(sqrt(2) * pow(1 - radius, 3) / difference_gain);
    }
}

size_t band_filters_wanted(const BandFilters *filters)
{
    return filters->rate / SLICES_A_SECOND - filters->summed;
}

/* Feeds one sample to `stage`, and returns the stage's output. */
static inline Vec2 resonate(BandPhasors *stage, size_t band, Vec2 pole, Vec2 input)
{
    const Vec2 before = {stage->real[band], stage->imaginary[band]};
    const Vec2 after = vec2_add(vec2_turn(before, pole), input);

    stage->real[band] = after.x;
    stage->imaginary[band] = after.y;
    return after;
}

VECTORISED static void filter(BandGroup *state, float last_sample, const float *samples,
                              size_t count)
{
    BandGroup group = *state; /* a copy can stay in registers */

    for (size_t at = 0; at < count; at++) {
        const float difference = samples[at] - last_sample + OFFSET;

        last_sample = samples[at];
        for (size_t i = 0; i < GROUP_BANDS; i++) {
            const Vec2 pole = {group.poles.real[i], group.poles.imaginary[i]};
            const Vec2 input = {difference * group.gains[i], 0};
            const Vec2 first = resonate(&group.stages[0], i, pole, input);
            const Vec2 second = resonate(&group.stages[1], i, pole, first);
            const Vec2 third = resonate(&group.stages[2], i, pole, second);

            group.sums[i] += vec2_dot(third, third);
        }
    }
    *state = group;
}

void band_filters_add(BandFilters *filters, const float *samples, size_t count)
{
    for (size_t i = 0; i < COUNT_OF(filters->groups); i++)
        filter(&filters->groups[i], filters->last_sample, samples, count);
    if (count > 0)
        filters->last_sample = samples[count - 1];
    filters->summed += count;
}

Slice band_filters_take(BandFilters *filters)
{
    Slice slice;

    for (size_t i = 0; i < BANDS; i++) {
        float *sum = &filters->groups[i / GROUP_BANDS].sums[i % GROUP_BANDS];

        slice.bands[i] = *sum / (float)filters->summed;
        *sum = 0;
    }
    filters->summed = 0;
    return slice;
}
