/* Maps numbers to levels within a range that is fixed, grows, or tracks the recent numbers. */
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

/* Starts zeroed, except for `kind` and the bounds of a fixed range. */
typedef struct {
    RangeKind kind;
    Interval bounds;
    bool begun;
    double level; /* of the last number */

    Interval latest; /* spans the numbers from time `since` on, and becomes the next `bounds` */
    size_t latest_count;
    double since;
} NumberRange;

/* Returns the level, from 0 to 1, of a number that arrives at `now` seconds. Except with
 * RANGE_RECENT, a number greater than the previous one never has a lower level. */
float range_take(NumberRange *range, double number, double now);
