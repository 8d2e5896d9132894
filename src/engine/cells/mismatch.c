/* Measures how badly a colour on the screen matches a wanted colour. The code is written without
 * branches, so that its loop is vectorised. */
#include "cells/mismatch.h"

#include <float.h>

/* The cost of each kind of error, relative to the same error in lightness. */
static const float hue_cost = 0.55F;
static const float greying_cost = 8;
static const float free_greying = 0.28F;     /* this much saturation may be lost at no cost */
static const float least_hue_weight = 0.03F; /* so that a faint glow has no grey fringe */

/* With 256 colours there are enough to choose from, so these costs keep the hue from changing. */
static const float hue_shift_cost = 6;
static const float vividness_cost = 3;
static const float widest_hue_shift = 0.9F; /* the cosine of 26 degrees */
static const float least_chroma = 0.02F;    /* below this, a colour has no meaningful hue */
static const float wrong_hue_cost = 6;      /* more than any grey can cost */

static inline float brightness(Swatch color)
{
    return at_least(color.red, at_least(color.green, color.blue));
}

static inline Swatch at_full_brightness(Swatch color)
{
    const float level = at_least(brightness(color), FLT_MIN);

    return (Swatch){color.red / level, color.green / level, color.blue / level};
}

/* The colour must be at full brightness. */
static inline float saturation(Swatch hue)
{
    return 1 - swatch_weakest(hue);
}

/* The colour's a and b in Oklab (Ottosson 2020). Square roots replace the cube roots, because they
 * give the same result in every build. `room_light` keeps the darkest colours from counting as
 * vivid. */
static inline Vec2 chroma_of(Swatch color)
{
    const float room_light = 0.005F;
    const float red = color.red * color.red + room_light;
    const float green = color.green * color.green + room_light;
    const float blue = color.blue * color.blue + room_light;
    const float l = sqrtf(0.412F * red + 0.536F * green + 0.052F * blue);
    const float m = sqrtf(0.212F * red + 0.681F * green + 0.107F * blue);
    const float s = sqrtf(0.088F * red + 0.282F * green + 0.630F * blue);

    return (Vec2){1.978F * l - 2.429F * m + 0.451F * s, 0.026F * l + 0.783F * m - 0.809F * s};
}

Wanted mismatch_wanted(Rgba color, bool keeps_hue)
{
    const Swatch swatch = swatch_of(color);
    const Vec2 chroma = chroma_of(swatch);

    return (Wanted){.color = swatch,
                    .level = brightness(swatch),
                    .hue = at_full_brightness(swatch),
                    .chroma = chroma,
                    .vividness = vec2_length(chroma),
                    .keeps_hue = keeps_hue};
}

/* The cost of showing a different hue, or a more vivid colour. A grey costs nothing. */
static inline float hue_error_cost(const Wanted *wanted, Swatch shown)
{
    const Vec2 chroma = chroma_of(shown);
    const float before = wanted->vividness;
    const float after = vec2_length(chroma);
    const float along = vec2_dot(wanted->chroma, chroma);
    const float gain = at_least(after - before, 0);

    if (at_most(before, after) > least_chroma && along < widest_hue_shift * before * after)
        return wrong_hue_cost;
    return hue_shift_cost * 2 * at_least(before * after - along, 0) + vividness_cost * gain * gain;
}

/* Compares the two colours at full brightness, where a grey is far from a dim red. Black has no
 * hue, so it costs nothing. */
static inline float tint_cost(const Wanted *wanted, Swatch shown)
{
    const float level = brightness(shown);
    const Swatch hue = at_full_brightness(shown);
    const float greying = at_least(saturation(wanted->hue) - saturation(hue) - free_greying, 0);
    const float cost = hue_cost * swatch_squared(swatch_subtract(hue, wanted->hue)) / 3 +
                       greying_cost * greying * greying;
    const float weight = at_least(level * wanted->level, least_hue_weight);

    return at_most(level, wanted->level) > 0 ? weight * cost : 0;
}

VECTORISED static void find_costs(Wanted wanted, const Swatches *shown, float *restrict costs)
{
    const float hue_weight = wanted.keeps_hue ? 1 : 0;
    const size_t lanes = swatches_lanes(shown);

    for (size_t i = 0; i < lanes; i++) {
        const Swatch color = swatches_at(shown, i);

        costs[i] = swatch_distance(wanted.color, color) +
                   hue_weight * hue_error_cost(&wanted, color) + tint_cost(&wanted, color);
    }
}

void mismatch_costs(const Wanted *wanted, const Swatches *shown, float costs[MOST_SWATCHES])
{
    find_costs(*wanted, shown, costs);
}
