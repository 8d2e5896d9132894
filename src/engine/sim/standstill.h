/* Tells how long a world is going to stay as it is. */
#pragma once

#include "sim/state.h"

/* Whether none of its particles is under way. */
bool emitter_stands_still(const Emitter *emitter);

/* Steps that must have changed nothing before a world counts as still. Whatever pushes a particle
 * shows in one, but a mirrored particle turns only in every second step. */
enum { STEPS_TO_STANDSTILL = 2 };

/* For a world that such steps have left as it was: the seconds in which, unless the user or a
 * source acts on it, no particle is born, moves, shrinks or dies, no obstacle or layer moves and no
 * action happens. It may be INFINITY, and is 0 where that is hard to tell. */
double world_standstill(const World *world);
