/* Creates and runs a World. A world moves in fixed steps, and the same seed always gives the same
 * steps. */
#pragma once

#include "state/state.h"

/* The world is empty until world_restart. The definition must outlive the world. Returns NULL if
 * memory runs out. */
World *world_create(const SceneDef *def);
void world_free(World *world);

/* Must be called before the first restart. */
void world_resize(World *world, size_t cols, size_t rows, float cell_aspect);
void world_restart(World *world, uint64_t seed);

/* Like world_restart, but runs no opening actions and emits nothing, so the pools' memory is not
 * touched. */
void world_reset(World *world, uint64_t seed);

/* The first part of a restart: resets the clock, the random numbers and the pointer. */
void world_rewind(World *world, uint64_t seed);
void world_step(World *world);

/* Sets the clock without simulating. */
void world_set_steps(World *world, uint64_t steps);

/* Triggers the actions that wait for `when`. */
void world_act(World *world, When when, bool backward);
size_t world_particle_count(const World *world);

/* Whether an action has finished the scene, or no particle is left and nothing more is going to
 * happen. A scene that repeats never ends. */
bool world_has_ended(const World *world);

/* Call this when some of a picture's tiles have been replaced. It kills the particles that carry a
 * removed tile. If the picture is shown, obstacles get its new outline, and the emitters that have
 * emitted the picture emit the new tiles. */
void world_change_tiles(World *world, size_t picture, const TileChange *change);
