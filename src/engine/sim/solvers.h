/* The stages in which particles act on each other. Each stage copies particles to a solver in
 * another folder, and copies the results back. A stage does nothing in a scene that does not need
 * it. */
#pragma once

#include "state/state.h"

/* The mass of a pinned particle in the collider. It is too heavy to be moved, and the small move
 * that it does get is discarded. */
#define PINNED_MASS 1e9F

/* These allocate the solvers, and return false if memory runs out. */
bool nbody_prepare(World *world);
bool flock_prepare(World *world);
bool liquid_prepare(World *world);
bool collision_prepare(World *world);
bool link_prepare(World *world);
void flocks_free(Flocks *flocks);
void liquids_free(Liquids *liquids);
void links_free(Links *links);

/* These two change velocities, before motion_step. */
void nbody_step(World *world);
void flock_step(World *world);

/* These two move their particles. */
void liquid_step(World *world);
void collision_step(World *world);

/* Links need three calls: before any force, after motion_step, and after the two stages above. */
void link_begin_step(World *world);
void link_step(World *world);
void link_end_step(World *world);

/* Updates the nodes and links of every section, after particles have spawned, died or moved. */
void links_update(World *world);

/* Whether link_step, or liquid_step, moves that emitter's particles. If so, motion_step only
 * changes their velocities. */
bool link_moves(const World *world, size_t emitter_index);
bool liquid_moves(const World *world, size_t emitter_index);

/* Whether any solver moves that emitter's particles, and so also bounces them off walls. */
static inline bool solver_moves(const World *world, size_t emitter_index)
{
    return world->emitters[emitter_index].def->collide || liquid_moves(world, emitter_index) ||
           link_moves(world, emitter_index);
}
