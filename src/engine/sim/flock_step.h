/* Steers particles by their neighbours: flocks, and affinities between kinds. */
#pragma once

#include "sim/state.h"

/* False if memory runs out. */
bool flock_prepare(World *world);
void flocks_free(Flocks *flocks);
void flock_step(World *world);
