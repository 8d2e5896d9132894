/* Particles that start other emitters: at birth, at a hit, along the way and at death. */
#pragma once

#include "sim/state.h"

/* All but on_birth; then the dead are removed. */
void events_step(World *world);
void events_run_births(World *world);
