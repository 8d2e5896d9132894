/* Tracks the recent peak of a rate, to scale a rate that has no natural maximum. */
#include "follow/peak.h"

#include <math.h>

#define SPAN_SECONDS 15.0  /* a peak is remembered for one to two such spans */
#define EASING_SECONDS 1.5 /* the time constant of the fall that follows */

double peak_follow(Peak *peak, double rate, double seconds)
{
    peak->span_age += seconds;
    if (peak->span_age >= SPAN_SECONDS) {
        peak->highest_before = peak->highest;
        peak->highest = peak->span_age = 0;
    }
    peak->highest = fmax(peak->highest, rate);
    peak->value *= EASING_SECONDS / (EASING_SECONDS + seconds);
    peak->value = fmax(peak->value, fmax(peak->highest, peak->highest_before));
    return peak->value;
}
