/* Force fields: one loop over a batch of particles for each type of force. */
#pragma once

#include "scene/curve_table.h"
#include "scene/defs.h"
#include "state/pool.h"

/* A force as it is during one step. */
typedef struct {
    const ForceDef *def;
    const CurveTable *strength;
    float level;
    Vec2 at, half_area, heading;
    float z; /* of the force's centre */
    double seconds;
    Tick now;
    float phase;
} Field;

/* A batch of particles, and the sum of the forces on each so far. */
typedef struct {
    size_t count;
    const float *x, *y, *vx, *vy, *mass;
    const float *z, *vz, *home_z; /* `z` is NULL if the forces should ignore depth */
    const Tick *dies;
    const Traits *traits;
    _Alignas(CACHE_LINE) float strength[BATCH_SIZE]; /* of the current field, on each particle */
    float force_x[BATCH_SIZE], force_y[BATCH_SIZE], force_z[BATCH_SIZE];
} Batch;

/* Points the batch at the pool's particles from `first` on. The strengths and forces are not
 * set. */
void batch_init(Batch *batch, const Pool *pool, size_t first);

/* Adds the field's force to the force on each particle. */
void field_apply(const Field *field, Batch *batch);
