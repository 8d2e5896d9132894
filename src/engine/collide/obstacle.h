/* Rigid shapes that nothing moves and nothing passes through. */
#pragma once

#include "collide/outline.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Vec2 at;
    Vec2 heading; /* a unit vector */
} Transform;

/* As it moves through one step. */
typedef struct {
    Outline outline;
    Transform before, after;
    Vec2 velocity;
    float spin;    /* radians a second */
    float travel;  /* the furthest that any of it moves */
    Bounds bounds; /* of all that it covers meanwhile */
} Obstacle;

/* Those that stop some particle. A zeroed one is empty. */
typedef struct {
    Obstacle *all;
    uint64_t bits;
} ObstacleSet;

/* A circle on its way through a step, or through a part of one. */
typedef struct {
    Vec2 from, to;    /* afterwards, `to` is where it ends up */
    Vec2 velocity;    /* at the end */
    Vec2 kick;        /* what forces have added to that on the way */
    float start, end; /* the shares of the step at which it sets out and arrives */
    float seconds;    /* between those */
    float radius;
    float bounce, friction, static_friction;
    float ignored_speed; /* if not 0, it sinks in where it arrives no faster than this */
    bool sticks;         /* it goes no further than the first touch */

    bool touched;
    bool hit;    /* it struck something, rather than rested or slid on it */
    size_t work; /* for a Cancel */
} Sweep;

/* A piece that a circle overlaps or is near. */
typedef struct {
    Nearest nearest; /* from the circle's rim */
    Vec2 velocity;   /* of the surface there */
    uint32_t id;     /* the same from step to step; never below 64 */
} Touch;

/* The nearest pieces to a circle. */
typedef struct {
    Touch *list;
    size_t count, most;
    float clearance; /* no piece comes nearer to its centre in the step; 0 if that is not known */
} Touches;

/* Even a dot keeps its centre this far off, so that no rounding can take it across a thin line. */
#define OBSTACLE_LEAST_RADIUS 0.002F

/* Its next step, of `seconds`, takes it there. With 0 seconds it is simply put there. */
void obstacle_move(Obstacle *obstacle, Transform to, float seconds);

/* Where it is at a share of the step. Above 1 it has gone on in the same way. */
Transform obstacle_transform(const Obstacle *obstacle, float share);

/* Ends a sweep where the obstacles let it, however fast either moves: it bounces, slides, rests or
 * is carried along, and is pushed out of what it starts in. */
void obstacles_sweep(ObstacleSet set, Sweep *sweep);

/* Fills an empty list with the pieces within `margin` of a circle at the end of the step. */
void obstacles_touching(ObstacleSet set, Circle circle, float margin, Touches *touches);

/* Those that come near a region at any time in the step. It is cheap, and most often empty. */
static inline ObstacleSet obstacles_within(ObstacleSet set, Bounds region)
{
    for (uint64_t left = set.bits; left; left &= left - 1)
        if (!bounds_overlap(set.all[__builtin_ctzll(left)].bounds, region))
            set.bits &= ~(left & -left);
    return set;
}

static inline Vec2 transform_point(Transform transform, Vec2 own)
{
    return vec2_add(transform.at, vec2_turn(own, transform.heading));
}

static inline Vec2 transform_point_back(Transform transform, Vec2 point)
{
    return vec2_turn_back(vec2_subtract(point, transform.at), transform.heading);
}
