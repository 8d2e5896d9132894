/* The scent stage. Each scent force has a grid, which the particles of `toward` mark and the
 * particles of `only` steer by. */
#pragma once

#include "scene/change.h"
#include "state/state.h"

/* Returns false if memory runs out. */
bool scent_prepare(World *world);
void scents_free(ScentGrid *scents);
void scent_restart(World *world);
void scent_take_over(World *world, const World *old, const SceneDiff *diff);

/* Changes velocities. Call it before motion_step. */
void scent_step(World *world);

/* Returns NULL unless that force is a scent. */
ScentGrid *scent_of(const World *world, size_t force);
