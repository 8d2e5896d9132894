/* A grid for each scent, which the particles of `toward` mark and those of `only` steer by. */
#pragma once

#include "scene/change.h"
#include "sim/state.h"

/* False if memory runs out. */
bool scent_prepare(World *world);
void scents_free(ScentGrid *scents);
void scent_restart(World *world);
void scent_take_over(World *world, const World *old, const SceneDiff *diff);

/* Changes velocities, ahead of the move. */
void scent_step(World *world);

/* NULL unless that force is a scent. */
ScentGrid *scent_of(const World *world, size_t force);
