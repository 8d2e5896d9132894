/* The recent peak of a rate that has no limit of its own to be set against. */
#pragma once

/* Starts zeroed. */
typedef struct {
    double value;
    double highest, highest_before; /* in this span of time and in the last */
    double span_age;
} Peak;

/* Takes in a rate, `seconds` after the last one, and returns the peak, which is no lower. */
double peak_follow(Peak *peak, double rate, double seconds);
