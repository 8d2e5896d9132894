/* Steering by three sensors, after Jeff Jones, "Characteristics of pattern formation and evolution
 * in approximations of Physarum transport networks" (Artificial Life 16, 2010). */
#pragma once

#include "scent/scent_grid.h"

/* One sensor is straight ahead, and there is one to each side. */
typedef struct {
    float reach;
    float angle; /* radians from the middle sensor to each of the others */
} Sensors;

/* Up to SCENT_BATCH particles. */
typedef struct {
    size_t count;
    const float *x, *y;
    float *vx, *vy;
    /* Turns per second; a particle with a negative rate turns away from the scent. */
    const float *rates;
} Followers;

/* Turns each particle for one step toward its sensor with the most scent, without changing its
 * speed. A particle never turns past that sensor, and a particle at rest stays at rest. */
void sensors_steer(const ScentGrid *grid, Sensors sensors, const Followers *followers);
