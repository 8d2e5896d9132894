/* Predicts the next onset from the rhythm of the last few seconds.
 *
 * This keeps a running autocorrelation of the spectral flux. The prediction is the mean of the past
 * flux, with each lag weighted by how well the flux repeats at that lag. No single tempo is chosen,
 * so the tempo cannot be mistaken for half or double the real one. */
#include "analysis/rhythm.h"

#include "base/maths.h"

#include <string.h>

#define AVERAGING PER_SLICE(0.75F) /* the smoothing of the mean */
#define MEMORY PER_SLICE(7.0F)     /* the smoothing of the correlations */

/* The weight of predicting no onset. A lag at which the flux repeats exactly has weight 1. */
#define NO_ONSET_WEIGHT 0.3F

#define TINY 1e-6F /* keeps averages from being denormal, and divisors from being 0 */

static float expectation(const Rhythm *rhythm)
{
    float sum = 0;
    float weights = NO_ONSET_WEIGHT * rhythm->variance * rhythm->variance;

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
