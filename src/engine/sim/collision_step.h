/* Hands the particles of every emitter that collides to the collider, and takes them back. */
#pragma once

#include "sim/state.h"

bool collision_prepare(World *world);
void collision_step(World *world);
