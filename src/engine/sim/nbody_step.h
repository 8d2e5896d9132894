/* Mutual gravity among all the emitters that one such force acts on. */
#pragma once

#include "sim/world.h"

bool stars_prepare(World *world);

/* Changes velocities, ahead of the move. */
void stars_attract(World *world);
