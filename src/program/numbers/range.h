/* Turns numbers into levels, within a range that is given, that grows, or that follows them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    RANGE_GROWING, /* starts as 0..100, or as -100..0 for a first number below zero */
    RANGE_FIXED,
    RANGE_RECENT, /* from the least to the greatest of the last 15 to 30 s */
} RangeKind;

typedef struct {
    double low, high;
} Interval;

/* Starts zeroed, but for its kind and a fixed one's bounds. */
typedef struct {
    RangeKind kind;
    Interval bounds;
    bool begun;
    double level; /* of the last number */

    Interval latest; /* of the numbers since `since`; what came before them is forgotten next */
    size_t latest_count;
    double since;
} NumberRange;

/* The level, from 0 to 1, of a number that comes at `now` seconds. Unless the range forgets,
 * a greater number than the last never has a lower level. */
float range_take(NumberRange *range, double number, double now);
