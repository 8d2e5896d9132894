/* A net is a set of point masses in three dimensions, joined by distance constraints called ties.
 * It simulates ropes, cloth and jelly. */
#pragma once

#include "base/cancel.h"
#include "collide/obstacle.h"

enum { NET_SUBSTEPS = 16 };

/* No tie is shorter than this, so that every tie has a direction. */
#define NET_SHORTEST 1e-5F

typedef struct {
    uint32_t from, to; /* points */
    Vec3 span;         /* from the first point to the second, at the start of the step */
    float length;      /* at rest */
    float growth;      /* the change of `length` during the step */
    float compliance;  /* 1 / its spring constant; 0 is rigid */
} Tie;

/* The walls and obstacles that stop one point. They act only on x and y. */
typedef struct {
    uint32_t point;
    Vec2 start;  /* the point's position at the start of the step */
    Bounds room; /* the limits that the walls set for its centre */
    ObstacleSet obstacles;
    Sweep sweep; /* gives the radius, bounce and friction; afterwards, whether it touched and hit */
} Confinement;

/* The most that a net can hold. */
typedef struct {
    size_t points, ties;
    bool has_chains;
} NetSize;

typedef struct ChainRow ChainRow;

/* Before each step, the caller fills in everything except `moved`, `before` and `rows`. */
typedef struct {
    size_t point_count;
    Vec3 *velocity, *acceleration;
    float *kept; /* the fraction of a point's speed that is left after one substep of drag */
    float *inverse_mass; /* 0 for a point that ties cannot move */
    /* The result, as displacements; in absolute positions, a substep's gravity would be lost to
     * rounding. */
    Vec3 *moved;

    /* The first `chained` ties are solved exactly, in runs in which each tie starts where the
     * previous tie ends. The other ties are solved fastest if no two consecutive ties share a
     * point. */
    size_t tie_count, chained;
    Tie *ties;

    size_t confinement_count;
    Confinement *confinements;

    Vec3 *before; /* `moved`, a substep ago */
    ChainRow *rows;
} Net;

/* Returns false if memory runs out. Call net_free either way. */
bool net_init(Net *net, NetSize size);
void net_free(Net *net);

/* Sets a point's mass and drag for a step of `seconds`. Drag is implicit, so it also damps the
 * motion that ties cause. */
static inline void net_weigh(Net *net, uint32_t point, float mass, float drag, float seconds)
{
    net->inverse_mass[point] = 1 / (mass + drag * seconds / NET_SUBSTEPS);
    net->kept[point] = drag > 0 ? mass * net->inverse_mass[point] : 1;
}

/* Sets `moved` and changes `velocity`, which stays within `top_speed` along each axis. */
void net_step(Net *net, float seconds, float top_speed, Cancel *cancel);

/* The vector from a tie's first point to its second, after the displacements `moved`. */
static inline Vec3 tie_span(const Tie *tie, const Vec3 *moved)
{
    return vec3_moved(tie->span, vec3_subtract(moved[tie->to], moved[tie->from]), 1);
}
