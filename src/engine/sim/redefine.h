/* A world goes on through a change to its scene, and keeps all that the change does not touch. */
#pragma once

#include "scene/change.h"
#include "sim/state.h"

/* For a change that cannot be made in place: a world that is new from world_create takes the state
 * of the old one, which is then fit only to be freed. world_redefine must follow. */
void world_take_over(World *world, World *old, const SceneDiff *diff);

/* Acts on the changes that have been made to its definitions. Allocates nothing. */
void world_redefine(World *world, const SceneDiff *diff);

/* Likewise for a key with these effects, which a level has scaled. Unlike an edit, that starts
 * nothing again. */
void world_rescale(World *world, Kind kind, size_t index, unsigned effects);

/* For a picture whose tiles are no longer what they were: removes the particles that carry them.
 * If it is `shown`, the emitters that were showing it show the present one. */
void world_replace_picture(World *world, size_t picture, bool shown);

/* For one whose tiles differ from the `old` ones in colour at most: the particles that still have
 * their tile's colour get the new one. */
void world_recolor_picture(World *world, size_t picture, const Mosaic *old);
