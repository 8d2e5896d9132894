/* Moves an emitter's particles on by one step. */
#pragma once

#include "sim/world.h"

/* Particles that collide only get their new velocity; collision_step moves them. */
void motion_step(World *world, size_t emitter_index);
