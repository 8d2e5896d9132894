/* Hands the particles of every emitter that collides to the collider, and takes them back. */
#pragma once

#include "sim/world.h"

bool collision_prepare(World *world);
void collision_step(World *world);
