/* Axis-aligned bounding boxes, for quickly ruling out pairs of shapes that cannot touch. */
#pragma once

#include "base/maths.h"

#include <stdbool.h>

typedef struct {
    Vec2 low, high;
} Bounds;

static inline Bounds bounds_around(Vec2 centre, Vec2 half)
{
    return (Bounds){vec2_subtract(centre, half), vec2_add(centre, half)};
}

static inline Bounds bounds_join(Bounds a, Bounds b)
{
    return (Bounds){{at_most(a.low.x, b.low.x), at_most(a.low.y, b.low.y)},
                    {at_least(a.high.x, b.high.x), at_least(a.high.y, b.high.y)}};
}

static inline Bounds bounds_between(Vec2 a, Vec2 b)
{
    return bounds_join((Bounds){a, a}, (Bounds){b, b});
}

static inline Bounds bounds_grow(Bounds bounds, float margin)
{
    return (Bounds){{bounds.low.x - margin, bounds.low.y - margin},
                    {bounds.high.x + margin, bounds.high.y + margin}};
}

static inline bool bounds_overlap(Bounds a, Bounds b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}
