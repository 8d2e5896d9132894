/* The motion stage: applies forces to particles, and moves them by one step. */
#pragma once

#include "force/fields.h"
#include "state/state.h"

/* Particles that a solver moves (colliding discs, liquids and links) only get their new
 * velocity. */
void motion_step(World *world);

/* Applies one step of the batch's forces to its velocities. The batch starts at particle
 * `first`. */
void motion_kick(const Batch *batch, Pool *pool, size_t first);
