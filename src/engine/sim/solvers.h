/* The stages in which particles act on each other. Each hands them to the solver in the folder of
 * its name and takes them back, and does nothing in a scene that does not need it. */
#pragma once

#include "sim/state.h"

/* False if memory runs out. */
bool nbody_prepare(World *world);
bool flock_prepare(World *world);
bool liquid_prepare(World *world);
bool collision_prepare(World *world);
bool link_prepare(World *world);
void flocks_free(Flocks *flocks);
void liquids_free(Liquids *liquids);
void links_free(Links *links);

/* These two change velocities, ahead of the move. */
void nbody_step(World *world);
void flock_step(World *world);

/* These two move their particles. */
void liquid_step(World *world);
void collision_step(World *world);

/* Links take three turns: before any force, after motion_step, and after the two above. */
void link_begin_step(World *world);
void link_step(World *world);
void link_end_step(World *world);

/* Brings every section's nodes and links up to date, after particles have come, gone or moved. */
void links_update(World *world);

/* Whether motion_step should only change that emitter's velocities, and leave the move to
 * link_step, or to liquid_step. */
bool link_moves(const World *world, size_t emitter_index);
bool liquid_moves(const World *world, size_t emitter_index);
