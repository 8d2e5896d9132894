/* The obstacles of a scene: the outline that each obstacle's keys describe, where the obstacle is,
 * and which particles it stops. */
#pragma once

#include "state/state.h"

/* Builds the outline. An obstacle with `shape = picture` uses the current picture. Allocates
 * nothing. */
void obstacle_form(const World *world, const ObstacleDef *def, Outline *outline);

/* The picture that obstacles with `shape = picture` show, or NULL. */
const Mosaic *obstacle_picture(const World *world);

/* The scale that shrinks the picture to fit the obstacle's area. A picture of characters is not
 * scaled. */
float obstacle_picture_scale(const World *world, const ObstacleDef *def, const Mosaic *picture);

/* The piece for one tile of the picture, relative to the obstacle's centre. */
Piece obstacle_tile(const World *world, const Mosaic *picture, const Tile *tile, float scale);

/* Rebuilds and positions every outline, after a change of keys, screen size or picture. */
void obstacles_rebuild(World *world);
void obstacles_step(World *world);

/* The effects of actions; part_move calls the first. Both take as long as the obstacle's `ease`. */
void obstacle_send(World *world, size_t index, Vec2 to);
void obstacle_turn(World *world, size_t index, float degrees);

/* The running obstacles that stop this emitter's particles. */
ObstacleSet obstacles_against(const World *world, size_t emitter_index);

/* Starts a sweep of one whole step, with the particle's radius and its emitter's bounce and
 * friction. The caller fills in the motion. */
Sweep obstacles_sweep_for(const World *world, const Emitter *emitter, size_t index);

/* Records the result of a sweep: marks the particle as hit, and kills it if obstacles kill it. */
void obstacles_mark(const World *world, Emitter *emitter, size_t index, const Sweep *sweep);
