/* Moves particles on by one step. */
#pragma once

#include "sim/state.h"

/* Particles that collide only get their new velocity; collision_step moves them. */
void motion_step(World *world);
