/* Finds the drops that are near walls, obstacles and floaters. A solid adds to a drop's density as
 * if the solid were full of liquid, so the drop's own pressure holds it off. */
#pragma once

#include "liquid/substep.h"

/* In reaches: the distance within which a solid affects a drop. The solid adds REST_DENSITY times
 * the cube of its nearness. With this value, drops rest half their spacing away from the solid. */
#define FELT_WITHIN 0.6F

#define NO_FLOATER UINT32_MAX

/* A drop that is near a solid. */
typedef struct {
    uint32_t drop;
    uint32_t floater; /* or NO_FLOATER */
    Nearest nearest;  /* from the drop's centre */
    Vec2 velocity;    /* of the solid, unless that is a floater */
} WetSpot;

typedef struct {
    WetSpot *spots; /* the spots on walls come first, and the spots on floaters last */
    size_t count;
    float *wetness; /* for each floater: the summed nearness of its spots */
} Wetting;

/* Returns false if memory runs out. Call wetting_free either way. */
bool wetting_init(Wetting *wetting, size_t drop_capacity, size_t floater_capacity);
void wetting_free(Wetting *wetting);

/* Lists the spots. Also adds to each load's density, and sets its `room`. */
void wetting_find(Wetting *wetting, const Substep *substep);

/* 1 at the solid's surface, and 0 at a distance of FELT_WITHIN. */
static inline float wetting_nearness(const Substep *substep, const WetSpot *spot)
{
    return 1 - at_least(spot->nearest.distance, 0) * substep->rows->per_reach / FELT_WITHIN;
}

/* The gradient of the density that a solid adds, per reach. */
static inline float wetting_slope(float nearness)
{
    return REST_DENSITY * 3 / FELT_WITHIN * nearness * nearness;
}
