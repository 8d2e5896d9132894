/* Particles that start other emitters: at birth, at a hit, along the way and at death. */
#pragma once

#include "sim/world.h"

/* All but on_birth; then the dead are removed. */
void events_run(World *world, Emitter *emitter);
void events_run_births(World *world, Emitter *emitter);
