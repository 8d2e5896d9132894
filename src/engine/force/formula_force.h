/* Forces of `type = formula`. With a `force` key, such a force pushes like any other. With a
 * `velocity` or a `position` key it is a guide: it overrides the free motion of a step, in
 * proportion to its weight. */
#pragma once

#include "force/forces.h"

/* Adds the force to a batch that starts at particle `first`. The batch's strengths must be set. */
void formula_force_push(World *world, const ForceDef *def, Pool *pool, size_t first, Batch *batch);

typedef struct {
    _Alignas(CACHE_LINE) float axes[3][BATCH_SIZE];
} BatchVectors;

/* The guides that act on one emitter in this step, and the current batch. */
typedef struct {
    World *world;
    size_t count;
    Field fields[MAX_SECTIONS];
    float fades[MAX_SECTIONS]; /* the level of each guide, without its gusts */

    Pool *pool;
    size_t first;
    BatchVectors from; /* the batch's positions before the step */
} Guides;

void guides_on(World *world, size_t emitter_index, Guides *guides);

/* Call these two before and after a batch's free motion. `travel` is the time in seconds for which
 * the batch has moved in x and y. It is 0 if a solver will move the particles later. */
void guides_begin(Guides *guides, Pool *pool, size_t first);
void guides_end(Guides *guides, float travel);

/* For one batch of new particles: apply the velocities, or the positions, of the guides that are at
 * full weight. */
void guides_launch(Guides *guides, Pool *pool);
void guides_place(Guides *guides, Pool *pool);
