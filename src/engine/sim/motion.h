/* Moves particles on by one step. */
#pragma once

#include "sim/fields.h"
#include "sim/state.h"

/* Particles that collide only get their new velocity; collision_step moves them. */
void motion_step(World *world);

/* Changes the velocities of a batch, taken from `first` on, by a step of its forces. */
void motion_kick(const Batch *batch, Pool *pool, size_t first);
