/* Vector arithmetic on four of a cell's samples at once, with one sample in each lane. Sums add the
 * samples in order, so they give exactly the result of a plain loop. */
#pragma once

#include "base/lanes.h"
#include "canvas/rgba.h"

/* Four colours, channel by channel. */
typedef struct {
    Lanes red, green, blue, alpha;
} Channels;

static inline Channels channels_of(Rgba a, Rgba b, Rgba c, Rgba d)
{
    const Lanes low_ab = SHUFFLE(a, b, 0, 4, 1, 5);
    const Lanes low_cd = SHUFFLE(c, d, 0, 4, 1, 5);
    const Lanes high_ab = SHUFFLE(a, b, 2, 6, 3, 7);
    const Lanes high_cd = SHUFFLE(c, d, 2, 6, 3, 7);

    return (Channels){SHUFFLE(low_ab, low_cd, 0, 1, 4, 5), SHUFFLE(low_ab, low_cd, 2, 3, 6, 7),
                      SHUFFLE(high_ab, high_cd, 0, 1, 4, 5), SHUFFLE(high_ab, high_cd, 2, 3, 6, 7)};
}

static inline Channels channels_at(const Rgba colors[LANES])
{
    return channels_of(colors[0], colors[1], colors[2], colors[3]);
}

/* As rgba_brightness. */
static inline Lanes channels_brightness(Channels colors)
{
    return lanes_max(colors.red, lanes_max(colors.green, colors.blue));
}

/* As rgba_squared. */
static inline Lanes channels_squared(Channels colors)
{
    return colors.red * colors.red + colors.green * colors.green + colors.blue * colors.blue;
}

static inline Lanes channels_dot(Channels colors, Rgba axis)
{
    return colors.red * axis[RED] + colors.green * axis[GREEN] + colors.blue * axis[BLUE];
}
