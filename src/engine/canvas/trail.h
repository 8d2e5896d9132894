/* Fades the samples of a trail. Used by both kinds of plane. */
#pragma once

#include "canvas/rgba.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    float kept, lost;
} Fade;

/* `share` is the elapsed time, divided by the time in which full brightness fades to nothing. */
static inline Fade trail_fade(float share)
{
    /* A trail decays toward this level below zero, so that it reaches zero exactly on time. */
    const float undershoot = 0.12F;
    const float kept = powf(undershoot / (1 + undershoot), share);

    return (Fade){kept, (1 - kept) * undershoot};
}

/* Fades the `old` samples, and then takes the maximum of each and its `fresh` sample. A sum would
 * make still objects brighter at higher frame rates. Returns whether anything is still visible. */
static inline bool trail_renew(Rgba *old, const Rgba *fresh, size_t count, Fade fade)
{
    Rgba left = {0};

    for (size_t i = 0; i < count; i++) {
        old[i] = rgba_max(old[i] * fade.kept - fade.lost, fresh[i]);
        left += old[i];
    }
    return left[ALPHA] + rgba_brightness(left) > 0;
}
