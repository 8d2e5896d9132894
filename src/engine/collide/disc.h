/* A body as the stages of a collision step share it. */
#pragma once

#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Every number in it is finite, and small enough to square. */
typedef struct {
    Vec2 at; /* in the continuous step: where its present line was when the step began */
    Vec2 velocity;
    float radius;
    float inverse_mass; /* 1 / mass */
    float bounce;
    float friction;
    Vec2 low, high; /* where the walls stop its centre */
    Vec2 kick;      /* what steady forces add to its velocity in a step */
    uint32_t body;  /* its place in the caller's array */

    uint32_t impacts; /* in this step */
} Disc;

/* A disc is one cache line long, so an array of them should start on one. */
enum { DISC_ALIGNMENT = 64 };

/* Discs lie in the order of space and bodies do not, so a loop over the one asks early for the
 * other. */
enum { DISC_PREFETCH_AHEAD = 12 };

static inline Disc *discs_allocate(size_t count)
{
    return aligned_alloc(DISC_ALIGNMENT, count * sizeof(Disc));
}

_Static_assert(sizeof(Disc) % DISC_ALIGNMENT == 0, "aligned_alloc takes whole lines");

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_FLOOR, SIDE_CEILING, SIDE_COUNT } Side;

/* The unit vector that points into a wall. */
static inline Vec2 side_normal(Side side)
{
    static const Vec2 normals[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    return normals[side];
}

/* How far a disc is from a wall; negative beyond it. */
static inline float disc_clearance(const Disc *disc, Side side)
{
    const bool is_low = side == SIDE_LEFT || side == SIDE_FLOOR;

    return vec2_dot(vec2_subtract(is_low ? disc->low : disc->high, disc->at), side_normal(side));
}

static inline Vec2 disc_within_walls(const Disc *disc, Vec2 at)
{
    return (Vec2){clamp(at.x, disc->low.x, disc->high.x), clamp(at.y, disc->low.y, disc->high.y)};
}

/* Such discs bounce however gently they meet, and never come to rest. */
static inline bool discs_are_elastic(const Disc *a, const Disc *b)
{
    return a->bounce >= 1 && b->bounce >= 1;
}
