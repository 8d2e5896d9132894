/* Turns a counter that only grows into its recent rate. */
#include "counters/meter.h"

void meter_add(Meter *meter, Usage sample)
{
    const Usage step = {sample.used - meter->last.used, sample.total - meter->last.total};

    if (meter->begun && step.used >= 0 && step.total > 0)
        meter->steps[meter->count++ % METER_STEPS] = step;
    meter->begun = true;
    meter->last = sample;
}

double meter_rate(const Meter *meter)
{
    Usage sum = {0};

    for (size_t i = 0; i < METER_STEPS; i++) {
        sum.used += meter->steps[i].used;
        sum.total += meter->steps[i].total;
    }
    return meter->count ? sum.used / sum.total : 0;
}
