/* Obstacles: rigid shapes that particles can neither move nor pass through. */
#pragma once

#include "collide/outline.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Vec2 at;
    Vec2 heading; /* a unit vector */
} Transform;

/* An obstacle, and its motion in the current step. */
typedef struct {
    Outline outline;
    Transform before, after;
    Vec2 velocity;
    float spin;    /* radians per second */
    float travel;  /* the farthest that any point of it moves in the step */
    Bounds bounds; /* of everything that it covers during the step */
} Obstacle;

/* A subset of the obstacles, with a bit for each. A zeroed set is empty. */
typedef struct {
    Obstacle *all;
    uint64_t bits;
} ObstacleSet;

/* The motion of a circle through a step, or through part of a step. */
typedef struct {
    Vec2 from, to;    /* obstacles_sweep changes `to` to where the circle ends up */
    Vec2 velocity;    /* at the end */
    Vec2 kick;        /* the part of `velocity` that forces added during the sweep */
    float start, end; /* the fractions of the step at which the sweep starts and ends */
    float seconds;    /* from `start` to `end` */
    float radius;
    float bounce, friction, static_friction;
    /* If not 0, the circle passes into a surface that it meets no faster than this. */
    float ignored_speed;
    bool sticks; /* the circle stops at the first touch */

    bool touched;
    bool hit;    /* result: it struck something; resting or sliding does not count */
    size_t work; /* result: the cost, for cancel_allows */
} Sweep;

/* A piece that a circle overlaps or is near. */
typedef struct {
    Nearest nearest; /* from the circle's rim */
    Vec2 velocity;   /* of the surface at that point */
    uint32_t id;     /* the same from step to step; never below 64 */
} Touch;

/* The nearest pieces to a circle. */
typedef struct {
    Touch *list;
    size_t count, most;
    /* No piece comes nearer than this to the centre during the step; 0 if unknown. */
    float clearance;
} Touches;

/* Even a dot keeps its centre this far from an obstacle, so that rounding cannot take it across a
 * thin line. */
#define OBSTACLE_LEAST_RADIUS 0.002F

/* Units per second. A particle that meets a surface more slowly is resting on it, not hitting it.
 */
#define RESTING_SPEED 0.05F

/* Sets the obstacle's motion for the next step, which lasts `seconds` and ends at `to`. With 0
 * seconds, the obstacle jumps there. */
void obstacle_move(Obstacle *obstacle, Transform to, float seconds);

/* The obstacle's transform at a fraction of the step. Above 1, the motion is extrapolated. */
Transform obstacle_transform(const Obstacle *obstacle, float share);

/* Collides a sweep with the obstacles, however fast either moves. The circle bounces, slides, rests
 * or is carried along. A circle that starts inside an obstacle is pushed out. */
void obstacles_sweep(ObstacleSet set, Sweep *sweep);

/* Fills an empty list with the pieces within `margin` of a circle at the end of the step. */
void obstacles_touching(ObstacleSet set, Circle circle, float margin, Touches *touches);

/* The obstacles that come near a region at any time in the step. This test is cheap, and the result
 * is usually empty. */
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
