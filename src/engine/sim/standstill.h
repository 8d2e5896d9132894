/* Predicts how long a world is going to stay unchanged, so that the program can sleep. */
#pragma once

#include "state/state.h"

/* Whether none of the emitter's particles is moving. */
bool emitter_stands_still(const Emitter *emitter);

/* The number of steps that must have changed nothing before a world counts as still. Any push shows
 * within one step, but a mirrored particle turns only in every second step. */
enum { STEPS_TO_STANDSTILL = 2 };

/* For a world that is still, returns the seconds until it changes without input from the user or a
 * source. A change is a particle that spawns, moves, shrinks or dies, an obstacle or a layer that
 * moves, or an action that runs. The result may be INFINITY. It is 0 if the time is hard to
 * predict. */
double world_standstill(const World *world);
