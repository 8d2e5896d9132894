/* Forces of `type = formula`. One with a `force` pushes, like any other. One with a `velocity` or a
 * `position` guides: it overrules the free motion of a step, as far as its weight goes. */
#pragma once

#include "sim/forces.h"

/* Adds its force to a batch, taken from `first` on, whose strengths are set. */
void formula_force_push(World *world, const ForceDef *def, Pool *pool, size_t first, Batch *batch);

typedef struct {
    _Alignas(CACHE_LINE) float axes[3][BATCH_SIZE];
} BatchVectors;

/* The forces that guide one emitter in this step, and the batch in hand. */
typedef struct {
    World *world;
    size_t count;
    Field fields[MAX_SECTIONS];
    float fades[MAX_SECTIONS]; /* the level of each, without its gusts */

    Pool *pool;
    size_t first;
    BatchVectors from; /* where they were before the step */
} Guides;

void guides_on(World *world, size_t emitter_index, Guides *guides);

/* These two come before and after a batch's free motion. `travel` is the seconds that it has moved
 * for in the plane; a solver is to make the rest of the step. */
void guides_begin(Guides *guides, Pool *pool, size_t first);
void guides_end(Guides *guides, float travel);

/* For one batch of newborn particles: the velocities, and the places, of guides at full weight. */
void guides_launch(Guides *guides, Pool *pool);
void guides_place(Guides *guides, Pool *pool);
