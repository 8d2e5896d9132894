/* Tracks the recent peak of a rate, to scale a rate that has no natural maximum. */
#pragma once

/* Starts zeroed. */
typedef struct {
    double value;
    double highest, highest_before; /* in the current span and the previous one */
    double span_age;
} Peak;

/* Adds a rate measured `seconds` after the previous one. Returns the peak, which is at least
 * `rate`. */
double peak_follow(Peak *peak, double rate, double seconds);
