/* Holds new particles until their emitter's formulas are evaluated, a batch at a time. */
#pragma once

#include "sim/formulas.h"
#include "sim/launch.h"

/* The queue is empty between one group of particles and the next. */
struct BirthQueue {
    Pool pool;
    Launch launches[BATCH_SIZE];
    const SpawnContext *context; /* `context` and `batch` are valid only during a flush */
    FormulaBatch batch;
};

void birth_queue_add(const SpawnContext *context, const Particle *particle, const Launch *launch);

/* Evaluates the formulas, and moves the queued particles into their emitter's pool. A particle
 * whose position is not finite is dropped. */
void birth_queue_flush(const SpawnContext *context);
