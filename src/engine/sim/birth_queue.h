/* Newborn particles wait here for their formulas, which are worked out a batch at a time. */
#pragma once

#include "sim/formulas.h"
#include "sim/launch.h"

/* It is empty between one group of births and the next. */
struct BirthQueue {
    Pool pool;
    Launch launches[BATCH_SIZE];
    const SpawnContext *context; /* this and the next are set while it is flushed */
    FormulaBatch batch;
};

void birth_queue_add(const SpawnContext *context, const Particle *particle, const Launch *launch);

/* Moves those that wait into their emitter's pool, but for any whose place is not finite. */
void birth_queue_flush(const SpawnContext *context);
