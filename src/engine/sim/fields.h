/* The law of each type of force, as one plain loop. */
#pragma once

#include "scene/curve_table.h"
#include "scene/defs.h"
#include "sim/pool.h"

/* A force as it is during one step. */
typedef struct {
    const ForceDef *def;
    const CurveTable *strength;
    float level;
    Vec2 at, half_area, heading;
    float z; /* of its centre */
    double seconds;
    Tick now;
    float phase;
} Field;

/* A run of particles, and the forces on them so far. */
typedef struct {
    size_t count;
    const float *x, *y, *vx, *vy, *mass;
    const float *z, *vz, *home_z; /* `z` is NULL where the laws are to ignore depth */
    const Tick *dies;
    const Traits *traits;
    _Alignas(CACHE_LINE) float strength[BATCH_SIZE]; /* of the field in hand, on each */
    float force_x[BATCH_SIZE], force_y[BATCH_SIZE], force_z[BATCH_SIZE];
} Batch;

/* Sets the count and the arrays, and leaves the rest. */
void batch_take(Batch *batch, const Pool *pool, size_t first);

/* Adds the field's force to each particle's. */
void field_apply(const Field *field, Batch *batch);
