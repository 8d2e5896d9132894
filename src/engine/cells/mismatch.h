/* Measures how badly a colour on the screen matches a wanted colour, for many candidates at
 * once. */
#pragma once

#include "canvas/rgba.h"

#include <stdbool.h>

enum { MOST_SWATCHES = 48, SWATCH_LANES = 8 };

/* A colour as plain floats. An Rgba is already a vector, so a loop over those cannot be
 * vectorised. */
typedef struct {
    float red, green, blue;
} Swatch;

/* A list of colours. It must start zeroed, because loops read past `count` to the end of a
 * vector. */
typedef struct {
    size_t count;
    float red[MOST_SWATCHES], green[MOST_SWATCHES], blue[MOST_SWATCHES];
} Swatches;

/* The colour to be shown, with the values that every comparison needs. */
typedef struct {
    Swatch color;
    float level;
    Swatch hue; /* at full brightness */
    Vec2 chroma;
    float vividness;
    bool keeps_hue; /* the screen has enough colours to keep the hue */
} Wanted;

Wanted mismatch_wanted(Rgba color, bool keeps_hue);

/* Computes the cost of showing each of `shown` instead of `wanted`. A cost is never less than the
 * swatch_distance. */
void mismatch_costs(const Wanted *wanted, const Swatches *shown, float costs[MOST_SWATCHES]);

static inline Swatch swatch_of(Rgba color)
{
    return (Swatch){color[RED], color[GREEN], color[BLUE]};
}

static inline Swatch swatch_moved(Swatch from, Swatch step, float share)
{
    return (Swatch){from.red + step.red * share, from.green + step.green * share,
                    from.blue + step.blue * share};
}

static inline Swatch swatch_subtract(Swatch a, Swatch b)
{
    return (Swatch){a.red - b.red, a.green - b.green, a.blue - b.blue};
}

static inline float swatch_squared(Swatch color)
{
    return color.red * color.red + color.green * color.green + color.blue * color.blue;
}

static inline float swatch_weakest(Swatch color)
{
    return at_most(color.red, at_most(color.green, color.blue));
}

static inline float swatch_lightness(Swatch color)
{
    return 0.32F * color.red + 0.5F * color.green + 0.18F * color.blue;
}

/* The part of the cost that is fast to compute: the squared errors in lightness and in chroma. */
static inline float swatch_distance(Swatch wanted, Swatch shown)
{
    const float chroma_cost = 1.2F;
    const Swatch error = swatch_subtract(shown, wanted);
    const float light = swatch_lightness(error);
    const Swatch rest = swatch_subtract(error, (Swatch){light, light, light});

    return light * light + chroma_cost * swatch_squared(rest) / 3;
}

static inline Swatch swatches_at(const Swatches *swatches, size_t index)
{
    return (Swatch){swatches->red[index], swatches->green[index], swatches->blue[index]};
}

/* The count, rounded up to whole vectors. */
static inline size_t swatches_lanes(const Swatches *swatches)
{
    return (swatches->count + SWATCH_LANES - 1) / SWATCH_LANES * SWATCH_LANES;
}

static inline void swatches_put(Swatches *swatches, size_t index, Swatch color)
{
    swatches->red[index] = color.red;
    swatches->green[index] = color.green;
    swatches->blue[index] = color.blue;
}
