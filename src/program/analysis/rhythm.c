/* Foretells the next onset from the rhythm of the last few seconds.
 *
 * It keeps a running autocorrelation of the spectral flux. What it expects now is the mean of the
 * past flux, with each lag weighted by how well the flux repeats at that lag. So it never has to
 * choose one tempo, and cannot choose half or double the right one. */
#include "analysis/rhythm.h"

#include "base/maths.h"

#include <string.h>

#define AVERAGING PER_SLICE(0.75F) /* of the mean */
#define MEMORY PER_SLICE(7.0F)     /* of the rhythm */

/* The weight of expecting nothing, where a lag at which the flux repeats exactly has 1. */
#define DOUBT 0.3F

#define TINY 1e-6F /* keeps averages from being denormal, and divisors from being 0 */

static float expectation(const Rhythm *rhythm)
{
    float sum = 0;
    float weights = DOUBT * rhythm->variance * rhythm->variance;

    for (size_t lag = SHORTEST_PERIOD; lag < LONGEST_PERIOD; lag++) {
        const float correlation = at_least(rhythm->correlations[lag], TINY);
        const float weight = correlation * correlation;

        sum += weight * rhythm->history[lag];
        weights += weight;
    }
    return sum / weights / sqrtf(rhythm->variance);
}

float rhythm_add(Rhythm *rhythm, float flux)
{
    const float strength = sqrtf(flux); /* so that one crash does not outweigh a bar of beats */
    const float now = strength - rhythm->mean;
    float *history = rhythm->history;

    memmove(history + 1, history, (LONGEST_PERIOD - 1) * sizeof *history);
    history[0] = now;
    rhythm->mean = lerp(rhythm->mean, strength, AVERAGING);
    rhythm->variance = lerp(rhythm->variance, now * now + TINY, MEMORY);
    for (size_t lag = SHORTEST_PERIOD; lag < LONGEST_PERIOD; lag++)
        rhythm->correlations[lag] =
            lerp(rhythm->correlations[lag], now * history[lag] + TINY, MEMORY);
    return expectation(rhythm);
}
