/* Holds new particles until their emitter's formulas are evaluated, a batch at a time. */
#pragma once

#include "emit/launch.h"

/* Call this after formulas_prepare. Returns false if memory runs out. */
bool spawn_queue_prepare(World *world);
void spawn_queue_free(SpawnQueue *queue);

void spawn_queue_add(const SpawnContext *context, const Particle *particle, const Launch *launch);

/* Evaluates the formulas, and moves the queued particles into their emitter's pool. A particle
 * whose position is not finite is dropped. */
void spawn_queue_flush(const SpawnContext *context);
