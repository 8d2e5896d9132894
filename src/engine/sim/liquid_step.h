/* Moves the particles that a liquid force acts on. */
#pragma once

#include "sim/state.h"

/* False if memory runs out. */
bool liquid_prepare(World *world);
void liquids_free(Liquids *liquids);

/* Whether motion_step should only change that emitter's velocities, and leave the move to this. */
bool liquid_moves(const World *world, size_t emitter_index);
void liquid_step(World *world);
