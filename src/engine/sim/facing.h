/* Turns particles with `orient = mirror` to face left or right, by their direction of travel. */
#pragma once

#include "state/state.h"

/* Turns the particles of emitters with `orient = mirror` a little toward their direction of
 * travel. */
void facing_step(World *world);

/* The fraction of its width that a mirrored particle shows: 1 facing right, -1 facing left, and
 * never 0. */
float facing_of(const Pool *pool, size_t index);
