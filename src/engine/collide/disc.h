/* Disc, the form of a body that the stages of a collision step share. */
#pragma once

#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Every number in it is finite, and small enough to square. */
typedef struct {
    /* During the continuous step: its present path, extended back to the start of the step. */
    Vec2 at;
    Vec2 velocity;
    float radius;
    float inverse_mass;
    float bounce;
    float friction;
    Vec2 low, high; /* the limits that the walls set for its centre */
    Vec2 kick;      /* what steady forces add to its velocity in one step */
    uint32_t body;  /* its index in the caller's array */

    uint32_t impacts; /* in this step */
} Disc;

/* A disc fills one cache line, so an array of discs is aligned to one. */
enum { DISC_ALIGNMENT = 64 };

/* Discs are sorted by position and bodies are not. So a loop over discs prefetches the body of the
 * disc that is this far ahead. */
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

/* Elastic discs bounce however gently they meet, and never come to rest. */
static inline bool discs_are_elastic(const Disc *a, const Disc *b)
{
    return a->bounce >= 1 && b->bounce >= 1;
}
