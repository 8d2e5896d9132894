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

/* Turns the particles of emitters with `orient = mirror` a little toward their direction of
 * travel. */
void facing_step(World *world);

/* The fraction of its width that a mirrored particle shows: 1 facing right, -1 facing left, and
 * never 0. */
float facing_of(const Pool *pool, size_t index);
