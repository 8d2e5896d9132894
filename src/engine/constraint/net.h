/* Point masses held at distances from each other, in three dimensions: ropes, cloth and jelly. */
#pragma once

#include "base/cancel.h"
#include "collide/obstacle.h"

enum { NET_SUBSTEPS = 16 };

/* No tie is shorter, so that each has a direction. */
#define NET_SHORTEST 1e-5F

typedef struct {
    uint32_t from, to; /* points */
    Vec3 span;         /* from the first to the second, as the step begins */
    float length;      /* at rest */
    float growth;      /* of that length, over the step */
    float compliance;  /* 1 / its spring constant; 0 is rigid */
} Tie;

/* What stops one point, in the plane. */
typedef struct {
    uint32_t point;
    Vec2 start;  /* its place as the step begins */
    Bounds room; /* for its centre */
    ObstacleSet obstacles;
    Sweep sweep; /* its radius and its surface; afterwards, whether it has touched and hit */
} Confinement;

/* The most that a net can hold. */
typedef struct {
    size_t points, ties;
    bool has_chains;
} NetSize;

typedef struct ChainRow ChainRow;

/* The caller fills in all but the last group before each step. */
typedef struct {
    size_t point_count;
    Vec3 *velocity, *acceleration;
    float *kept;         /* the share of its speed that drag leaves it in a substep */
    float *inverse_mass; /* at 0 no tie moves it */
    Vec3 *moved;         /* the result. Places themselves would round away a substep's gravity. */

    /* The first `chained` ties are solved exactly, in runs in which each starts at the point where
     * the one before it ends. The others are quickest if no two in a row share a point. */
    size_t tie_count, chained;
    Tie *ties;

    size_t confinement_count;
    Confinement *confinements;

    Vec3 *before; /* `moved`, a substep ago */
    ChainRow *rows;
} Net;

/* False if memory runs out; net_free is due either way. */
bool net_init(Net *net, NetSize size);
void net_free(Net *net);

/* For a step of `seconds`. Drag is implicit, so it holds back what ties do as well. */
static inline void net_weigh(Net *net, uint32_t point, float mass, float drag, float seconds)
{
    net->inverse_mass[point] = 1 / (mass + drag * seconds / NET_SUBSTEPS);
    net->kept[point] = drag > 0 ? mass * net->inverse_mass[point] : 1;
}

/* Sets `moved` and changes `velocity`, which stays within `top_speed` along each axis. */
void net_step(Net *net, float seconds, float top_speed, Cancel *cancel);

/* From a tie's first point to its second, when the points have moved so far. */
static inline Vec3 tie_span(const Tie *tie, const Vec3 *moved)
{
    return vec3_moved(tie->span, vec3_subtract(moved[tie->to], moved[tie->from]), 1);
}
