/* Mutual gravity among all the emitters that one such force acts on. */
#pragma once

#include "sim/state.h"

bool nbody_prepare(World *world);

/* Changes velocities, ahead of the move. */
void nbody_step(World *world);
