/* How what was drawn fades. */
#pragma once

#include "draw/rgba.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    float kept, lost;
} Fade;

/* For a share of the time that takes full brightness to nothing. */
static inline Fade trail_fade(float share)
{
    /* A trail decays toward this far below nothing, so that it really ends, and on time. */
    const float undershoot = 0.12F;
    const float kept = powf(undershoot / (1 + undershoot), share);

    return (Fade){kept, (1 - kept) * undershoot};
}

/* Fades samples, and brightens them to the fresh ones wherever those are brighter. Adding instead
 * would make what stands still brighter at a higher frame rate. Returns whether any is left. */
static inline bool trail_renew(Rgba *old, const Rgba *fresh, size_t count, Fade fade)
{
    Rgba left = {0};

    for (size_t i = 0; i < count; i++) {
        old[i] = rgba_max(old[i] * fade.kept - fade.lost, fresh[i]);
        left += old[i];
    }
    return left[ALPHA] + rgba_brightness(left) > 0;
}
