/* Which way the particles of an emitter with `orient = mirror` face, and how they come about. */
#pragma once

#include "sim/state.h"

void facing_step(World *world);

/* The share of its width that a particle shows: 1 facing right and -1 facing left. Never 0. */
float facing_of(const Pool *pool, size_t index);
