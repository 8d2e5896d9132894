/* Applies a change of the scene to a running world, and keeps all the state that the change does
 * not affect. */
#pragma once

#include "scene/change.h"
#include "state/state.h"

/* For a change that cannot be made in place. Moves the state of `old` into a world that is fresh
 * from world_create. Afterwards you must call world_redefine, and `old` can only be freed. */
void world_take_over(World *world, World *old, const SceneDiff *diff);

/* Updates the world after its definitions have been edited. Allocates nothing. */
void world_redefine(World *world, const SceneDiff *diff);

/* Updates the world after a level or a formula has changed a key that has these effects. Unlike an
 * edit, this restarts nothing. */
void world_rescale(World *world, Kind kind, size_t index, unsigned effects);

/* Call this when a picture's tiles have been replaced. It removes the particles that carry the old
 * tiles. If the picture is `shown`, the emitters that were showing it emit the current picture. */
void world_replace_picture(World *world, size_t picture, bool shown);

/* Call this when a picture differs from `old` only in colour. Each particle that still has its
 * tile's old colour gets the new colour. */
void world_recolor_picture(World *world, size_t picture, const Mosaic *old);
