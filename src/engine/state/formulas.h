/* Evaluates formulas for batches of a pool's particles. */
#pragma once

#include "state/state.h"

/* In units. A position beyond this counts as infinite, because the cube of a distance could
 * overflow. */
#define FARTHEST_PLACE 1e6F

/* Does nothing if the scene has no formulas for particles. Returns false if memory runs out. */
bool formulas_prepare(World *world);

/* Empties the cache of prepared formulas. Call this whenever the definitions may have changed. */
void formulas_forget(World *world);

/* The variables of one batch. Each array is filled when a formula first reads it. A caller may
 * point `particles` at positions other than the pool's. */
typedef struct {
    World *world;
    const Pool *pool;
    size_t first;
    FormulaParticles particles;
    unsigned filled; /* FormulaUse bits of the arrays that are filled */
    float later;     /* the ages are for this many steps after the end of the current step */
    float progress[BATCH_SIZE], i[BATCH_SIZE], n[BATCH_SIZE], u[BATCH_SIZE];
    double ages[BATCH_SIZE];
    uint32_t ids[BATCH_SIZE];
} FormulaBatch;

void formula_batch_init(FormulaBatch *batch, World *world, const Pool *pool, size_t first);

/* Evaluates a formula at `later` steps after the end of the current step. `later` may be
 * negative. */
void formula_batch_run(FormulaBatch *batch, const Formula *formula, float later, float *results);

/* Clamps results to the range of their key. NaN counts as 0, and an angle wraps around. Do not use
 * this for positions. */
void keep_in_range(ParticleNumber number, float *values, size_t count);

/* Evaluate the formulas for a particle's appearance (see Look): for one batch, or for every
 * particle. */
void formula_batch_set_looks(FormulaBatch *batch, const EmitterDef *def);
void formulas_set_looks(World *world);
