/* Works out formulas for batches of a pool's particles. */
#pragma once

#include "sim/state.h"

/* In units. A formula that puts a particle farther out has sent it to infinity: beyond this, the
 * cube of a distance could overflow. */
#define FARTHEST_PLACE 1e6F

/* Does nothing in a scene that needs no formulas for particles. False if memory runs out. */
bool formulas_prepare(World *world);
void formulas_free(Formulas *formulas);

/* For when the definitions may have other formulas. */
void formulas_forget(World *world);

/* Where newborn particles wait for their formulas; see birth_queue.h. */
typedef struct BirthQueue BirthQueue;
BirthQueue *formulas_birth_queue(const World *world);

/* The arrays are filled when a formula first reads them. A caller may point `particles` at other
 * places than the pool's. */
typedef struct {
    World *world;
    const Pool *pool;
    size_t first;
    FormulaParticles particles;
    unsigned filled; /* of FormulaUse */
    float later;     /* than the end of the step, for which the ages are filled */
    float progress[BATCH_SIZE], i[BATCH_SIZE], n[BATCH_SIZE], u[BATCH_SIZE];
    double ages[BATCH_SIZE];
    uint32_t ids[BATCH_SIZE];
} FormulaBatch;

void formula_batch_take(FormulaBatch *batch, World *world, const Pool *pool, size_t first);

/* At `later` steps after the end of this one, which may be below 0. */
void formula_batch_run(FormulaBatch *batch, const Formula *formula, float later, float *results);

/* Brings results into the range of their key. What is not a number counts as 0, and an angle goes
 * round. Not for places. */
void keep_in_range(ParticleNumber number, float *values, size_t count);

/* Sets the looks that formulas give: of one batch, or of every particle. */
void formula_batch_give_looks(FormulaBatch *batch, const EmitterDef *def);
void formulas_give_looks(World *world);
