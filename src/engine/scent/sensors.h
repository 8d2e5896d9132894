/* Steering by three sensors, after Jeff Jones, "Characteristics of pattern formation and evolution
 * in approximations of Physarum transport networks" (Artificial Life 16, 2010). */
#pragma once

#include "scent/scent_grid.h"

/* One is straight ahead, and one to each side. */
typedef struct {
    float reach;
    float angle; /* radians from the middle one to each of the others */
} Sensors;

/* Up to SCENT_BATCH particles. */
typedef struct {
    size_t count;
    const float *x, *y;
    float *vx, *vy;
    const float *rates; /* turns a second; below 0 it turns away from the scent */
} Followers;

/* Turns each for one of the grid's steps, at the same speed, toward its sensor with the most scent.
 * None turns further than to that sensor, and one at rest stays so. */
void sensors_steer(const ScentGrid *grid, Sensors sensors, const Followers *followers);
