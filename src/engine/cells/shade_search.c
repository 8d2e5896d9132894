/* Finds the best shade for a colour. Thirty inks give over a thousand shades, but a fast lower
 * bound on the cost rules out most of them. The rest are compared in their original order, so the
 * result is the same as from trying every shade. */
#include "cells/shade_search.h"

#include <float.h>

/* The cost of grain, which is the contrast between the two inks of a shade. It is lower on the
 * background, because a shade there is the only way to show a dim hue. */
typedef struct {
    float on_background, on_ink;
} GrainCost;

static const GrainCost even_grain = {0.012F, 0.048F};
static const GrainCost stippled_grain = {0.072F, 0.19F};

/* For each candidate as the front ink: its grain cost, and lower bounds on the cost of its
 * shades. */
typedef struct {
    float grains[MOST_SWATCHES];
    float of_shade[SHADE_FULL][MOST_SWATCHES];
    float of_any[MOST_SWATCHES];
} Bounds;

/* The state of a search. Shades that might beat `best` are queued, and then evaluated in
 * batches. */
typedef struct {
    const Quantizer *quantizer;
    const Wanted *wanted;
    ShadeMix best;
    float least;   /* the cost of `best` */
    Bounds bounds; /* for the back ink that is being tried */
    Swatches mixtures;
    ShadeMix queue[MOST_SWATCHES];
    float grains[MOST_SWATCHES];
} ShadeSearch;

/* A theme chooses its first 16 colours to be visible on its background. Their real values are
 * unknown, so their mixtures never count as too dark. */
static bool mixes_too_dark(const Quantizer *quantizer, Rgba mixture)
{
    return quantizer->depth >= DEPTH_256 && quantizer_is_too_dark(quantizer, mixture);
}

float shade_grain_cost(const Quantizer *quantizer, ColorIndex back)
{
    const GrainCost *costs = quantizer->avoids_grain ? &stippled_grain : &even_grain;

    return back == INDEX_BACKGROUND ? costs->on_background : costs->on_ink;
}

static void evaluate_queue(ShadeSearch *search)
{
    float costs[MOST_SWATCHES];

    mismatch_costs(search->wanted, &search->mixtures, costs);
    for (size_t i = 0; i < search->mixtures.count; i++) {
        const ShadeMix *mix = &search->queue[i];
        const float cost = search->grains[i] + costs[i];

        if (cost < search->least &&
            !mixes_too_dark(search->quantizer, quantizer_mixture(search->quantizer, mix))) {
            search->least = cost;
            search->best = *mix;
        }
    }
    search->mixtures.count = 0;
}

/* With 256 colours, a shade on an ink must use a lighter ink. With 16 colours, the front must be at
 * least as strong in every channel. Other pairs clash, as yellow does on magenta. */
VECTORISED static void find_bounds(const ShadeSearch *search, const Swatches *fronts,
                                   ColorIndex back, Bounds *restrict bounds)
{
    const Quantizer *quantizer = search->quantizer;
    const Swatch wanted = search->wanted->color;
    const Swatch under = swatch_of(quantizer->colors[back]);
    const float cost_of_grain = shade_grain_cost(quantizer, back);
    const bool is_ink = back != INDEX_BACKGROUND;
    const float least_lighter = is_ink && quantizer->depth >= DEPTH_256 ? FLT_MIN : -INFINITY;
    const float least_stronger = is_ink && quantizer->depth < DEPTH_256 ? 0 : -INFINITY;
    const size_t lanes = swatches_lanes(fronts);

    for (size_t f = 0; f < lanes; f++) {
        const Swatch contrast = swatch_subtract(swatches_at(fronts, f), under);
        const float grain = cost_of_grain * swatch_squared(contrast) / 3;
        const bool is_lighter = swatch_lightness(contrast) >= least_lighter;
        const bool is_stronger = swatch_weakest(contrast) >= least_stronger;
        float least = INFINITY;

#pragma GCC unroll 3
        for (Shade shade = SHADE_LIGHT; shade < SHADE_FULL; shade++) {
            const Swatch mixture = swatch_moved(under, contrast, shade_coverage[shade]);

            bounds->of_shade[shade][f] = grain + swatch_distance(wanted, mixture);
            least = at_most(least, bounds->of_shade[shade][f]);
        }
        bounds->grains[f] = grain;
        bounds->of_any[f] = is_lighter && is_stronger ? least : INFINITY;
    }
}

static void try_shades_on(ShadeSearch *search, const Candidates *candidates, ColorIndex back)
{
    Bounds *bounds = &search->bounds;

    find_bounds(search, &candidates->colors, back, bounds);
    for (size_t f = 1; f < candidates->colors.count; f++) {
        if (bounds->of_any[f] >= search->least)
            continue;
        if (search->mixtures.count + SHADE_FULL > MOST_SWATCHES)
            evaluate_queue(search);
        for (Shade shade = SHADE_LIGHT; shade < SHADE_FULL; shade++) {
            const ShadeMix mix = {candidates->indices[f], back, search->best.solid, (uint8_t)shade};
            const size_t place = search->mixtures.count;

            swatches_put(&search->mixtures, place,
                         swatch_of(quantizer_mixture(search->quantizer, &mix)));
            search->queue[place] = mix;
            search->grains[place] = bounds->grains[f];
            search->mixtures.count += bounds->of_shade[shade][f] < search->least;
        }
    }

    /* Evaluating early lowers `least`, which rules out more shades. The best shade is often on the
     * background. */
    if (search->mixtures.count >= SWATCH_LANES || back == INDEX_BACKGROUND)
        evaluate_queue(search);
}

/* A shade on an ink is lighter than that ink, so an ink that is already too light can be
 * skipped. */
static bool is_too_light_to_back(const ShadeSearch *search, ColorIndex back)
{
    const Swatch color = swatch_of(search->quantizer->colors[back]);
    const float excess = swatch_lightness(swatch_subtract(color, search->wanted->color));

    return back != INDEX_BACKGROUND && excess > 0 && excess * excess >= search->least;
}

static ShadeMix unmixed(const Quantizer *quantizer, ColorIndex solid)
{
    return quantizer_can_back(quantizer, solid)
               ? (ShadeMix){INDEX_FOREGROUND, solid, solid, SHADE_NONE}
               : (ShadeMix){solid, INDEX_BACKGROUND, solid, SHADE_FULL};
}

ShadeMix shade_search(const Quantizer *quantizer, const Wanted *wanted,
                      const Candidates *candidates, ColorIndex solid, float cost)
{
    ShadeSearch search = {
        .quantizer = quantizer, .wanted = wanted, .best = unmixed(quantizer, solid), .least = cost};

    for (size_t i = 0; i < candidates->colors.count; i++) {
        const ColorIndex back = candidates->indices[i];

        if (quantizer_can_back(quantizer, back) && !is_too_light_to_back(&search, back))
            try_shades_on(&search, candidates, back);
    }
    evaluate_queue(&search);
    return search.best;
}
