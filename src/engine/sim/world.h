/* A scene in motion. It moves in fixed steps, and the same seed always gives the same ones. */
#pragma once

#include "sim/state.h"

/* Empty until world_restart. The definition must outlast it. NULL if memory runs out. */
World *world_create(const SceneDef *def);
void world_free(World *world);

/* Must be called before the first restart. */
void world_resize(World *world, size_t cols, size_t rows, float cell_aspect);
void world_restart(World *world, uint64_t seed);

/* A restart without the opening actions and births, which leaves the pools' memory untouched. */
void world_reset(World *world, uint64_t seed);

/* The first part of a restart: the clock, the random numbers and the pointer. */
void world_rewind(World *world, uint64_t seed);
void world_step(World *world);

/* Moves the clock on without simulating. */
void world_set_steps(World *world, uint64_t steps);

/* Causes the actions that wait for `when`. */
void world_act(World *world, When when, bool backward);
size_t world_particle_count(const World *world);

/* Whether an action has finished it, or nothing is left and nothing is to come. One that repeats
 * never ends. */
bool world_has_ended(const World *world);

/* Some of a picture's tiles have given way to others. Kills the particles that hold one that has
 * gone. If the picture is being shown, obstacles take its new form, and the emitters that have
 * emitted it emit the tiles that have come. */
void world_change_tiles(World *world, size_t picture, const TileChange *change);
