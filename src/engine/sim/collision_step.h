/* Hands the particles of every emitter that collides to the collider, and takes them back. */
#pragma once

#include "sim/world.h"

bool contact_prepare(World *world);
void contact_step(World *world);
