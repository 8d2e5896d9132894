/* Turns a counter that only grows into its recent rate. */
#pragma once

#include "counters/counters.h"

#include <stddef.h>

enum { METER_STEPS = 4 };

/* Starts zeroed. */
typedef struct {
    bool begun;
    Usage last;
    Usage steps[METER_STEPS]; /* the growth between the latest samples */
    size_t count;             /* of steps so far */
} Meter;

/* If the counter has decreased, it has wrapped or been reset, and that step is ignored. */
void meter_add(Meter *meter, Usage sample);

/* The growth of `used` divided by the growth of `total` over the latest steps, or 0 if there are
 * none. */
double meter_rate(const Meter *meter);
