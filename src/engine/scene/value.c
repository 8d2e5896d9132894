/* The kinds of value that a scene's keys hold, and what each comes to for one particle. */
#include "scene/value.h"

#include <string.h>

/* One variate is used twice: its coarse part picks the choice, and the remainder picks a position
 * within that choice. */
static Between pick(size_t count, float variate)
{
    const float scaled = variate * (float)count;
    const size_t index = smaller((size_t)scaled, count - 1);

    return (Between){index, scaled - (float)index};
}

/* A ball dropped from 0 onto 1, which bounces ever lower and comes to rest as time runs out. */
static float bounce(float progress)
{
    const float swing = fabsf(vec2_heading(3.5F * PI * progress * sqrtf(progress)).x);

    return 1 - swing * (1 - progress) * (1 - progress);
}

static float ease(const Timing *timing, float progress)
{
    switch (timing->easing) {
    case EASING_IN:
        return powf(progress, timing->power);
    case EASING_OUT:
        return 1 - powf(1 - progress, timing->power);
    case EASING_SMOOTH:
        return smooth(progress);
    case EASING_BOUNCE:
        return bounce(progress);
    case EASING_LINEAR:
        break;
    }
    return progress;
}

Between timing_locate(const Timing *timing, float progress)
{
    const float eased = ease(timing, clamp(progress, 0, 1));
    size_t index = 0;

    while (index + 1 < timing->count && timing->at[index + 1] <= eased)
        index++;
    if (index + 1 == timing->count || eased <= timing->at[index])
        return (Between){index, 0};
    return (Between){index,
                     (eased - timing->at[index]) / (timing->at[index + 1] - timing->at[index])};
}

static Span widen(Span span, Span other)
{
    return (Span){at_most(span.low, at_most(other.low, other.high)),
                  at_least(span.high, at_least(other.low, other.high))};
}

float varied_at(const Varied *varied, float variate)
{
    const Between choice = pick(varied->count, variate);
    const Span span = varied->choices[choice.index];

    return span.low == span.high ? span.low : lerp(span.low, span.high, choice.share);
}

Span varied_bounds(const Varied *varied)
{
    Span bounds = {INFINITY, -INFINITY};

    for (size_t i = 0; i < varied->count; i++)
        bounds = widen(bounds, varied->choices[i]);
    return bounds;
}

float curve_at(const Curve *curve, float progress, float variate)
{
    const Between stop = timing_locate(&curve->timing, progress);
    const float from = varied_at(&curve->stops[stop.index], variate);

    if (stop.share == 0)
        return from;
    return lerp(from, varied_at(&curve->stops[stop.index + 1], variate), stop.share);
}

Span curve_bounds(const Curve *curve)
{
    Span bounds = {INFINITY, -INFINITY};

    for (size_t i = 0; i < curve->timing.count; i++)
        bounds = widen(bounds, varied_bounds(&curve->stops[i]));
    return bounds;
}

static size_t common_multiple(size_t a, size_t b)
{
    size_t multiple = a;

    while (multiple % b != 0)
        multiple += a;
    return multiple;
}

Variety curve_variety(const Curve *curve)
{
    Variety variety = {.choices = 1};

    for (const Varied *stop = curve->stops; stop < curve->stops + curve->timing.count; stop++) {
        variety.choices = common_multiple(variety.choices, stop->count);
        for (size_t i = 0; i < stop->count; i++)
            variety.has_ranges |= stop->choices[i].low != stop->choices[i].high;
    }
    return variety;
}

static Rgb color_at(const VariedColor *color, float variate)
{
    const Between choice = pick(color->count, variate);

    return color_mix(color->choices[choice.index].low, color->choices[choice.index].high,
                     choice.share);
}

Rgb gradient_at(const Gradient *gradient, float progress, float variate)
{
    const Between stop = timing_locate(&gradient->timing, progress);
    const Rgb from = color_at(&gradient->stops[stop.index], variate);

    if (stop.share == 0)
        return from;
    return color_mix(from, color_at(&gradient->stops[stop.index + 1], variate), stop.share);
}

Variety gradient_variety(const Gradient *gradient)
{
    Variety variety = {.choices = 1};

    for (size_t n = 0; n < gradient->timing.count; n++) {
        const VariedColor *stop = &gradient->stops[n];

        variety.choices = common_multiple(variety.choices, stop->count);
        for (size_t i = 0; i < stop->count; i++)
            variety.has_ranges |=
                memcmp(&stop->choices[i].low, &stop->choices[i].high, sizeof(Rgb)) != 0;
    }
    return variety;
}

void targets_add(Targets *targets, Targets more)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        targets->of[kind] |= more.of[kind];
}

Targets turns_targets(const Turns *turns)
{
    Targets all = {0};

    for (size_t i = 0; i < turns->count; i++)
        targets_add(&all, turns->turns[i]);
    return all;
}
