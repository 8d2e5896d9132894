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

/* A counter that has fallen has wrapped or begun anew, so that step is left out. */
void meter_add(Meter *meter, Usage sample);

/* The growth of `used` over that of `total` in the latest steps; 0 before the first. */
double meter_rate(const Meter *meter);
