/* Newborn particles wait here for their formulas, which are worked out a batch at a time. */
#pragma once

#include "sim/launch.h"

/* It is empty between one group of births and the next. */
typedef struct Nursery {
    Pool pool;
    Launch launches[BATCH_SIZE];
} Nursery;

void nursery_add(const SpawnContext *context, const Particle *particle, const Launch *launch);

/* Moves those that wait into their emitter's pool, but for any whose place is not finite. */
void nursery_release(const SpawnContext *context);
