/* Particle events, which trigger other emitters: `on_birth`, `on_hit`, `along` and the events at
 * death. */
#pragma once

#include "state/state.h"

/* Runs every event except `on_birth`, and then removes the dead particles. */
void events_step(World *world);
void events_run_spawns(World *world);
