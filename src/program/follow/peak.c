/* The recent peak of a rate that has no limit of its own to be set against. */
#include "follow/peak.h"

#include <math.h>

#define SPAN_SECONDS 15.0  /* a peak counts for one to two of these, however high it was */
#define EASING_SECONDS 1.5 /* in which it then falls */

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
